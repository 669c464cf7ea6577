// The one way from bytes to a graph, for the library, the commands and the page.
import { type ByteSource, readAll, readUpTo, sourceOf, withPrefix } from "../base/bytes.js";
import type { GraphFile } from "../model/graph-file.js";
import { decodeRoughly, encodingOf, utf8Source } from "../text/encoding.js";
import { FaultError } from "../text/fault.js";
import { withUnixLines } from "../text/text.js";
import { AmbiguityError } from "./common/ambiguity-error.js";
import { checkArrows } from "./common/ask-direction.js";
import type { FileOptions } from "./common/options.js";
import { decideLayout, type Plan } from "./detect-format.js";
import { READ_FAULTS } from "./faults.js";
import { type FileText, fileText, readTextBytes, skipLines } from "./file-text.js";
import { askAboutCounts, isGoModGraph, type PairsPlan } from "./pairs-plan.js";
import { SAMPLE_BYTES } from "./schema/sample.js";
import { GZIP, refuseBinary, ZIP } from "./signatures.js";
import { readArrows } from "./syntax/lines/arrows.js";
import { readMakeRules } from "./syntax/lines/make-rules.js";
import { readPairs } from "./syntax/pairs/pairs.js";

export interface Loaded {
  readonly file: GraphFile;
  /** The input as it was saved, or as gzip unpacks it. Pairs are not kept. */
  readonly bytes?: Uint8Array;
}

/** Each reader, with its packages, is loaded only when it is needed. */
async function readText(
  text: string,
  plan: Exclude<Plan, PairsPlan>,
  options: FileOptions,
): Promise<GraphFile> {
  switch (plan.format) {
    case "table":
      return (await import("./syntax/table/table.js")).readTable(text, options);
    case "json":
      return (await import("./shapes/json.js")).readJson(text, options);
    case "jsonl":
      return (await import("./shapes/json.js")).readJsonLines(text, options);
    case "yaml":
      return (await import("./shapes/yaml.js")).readYaml(text, options);
    case "dot":
      return (await import("./syntax/dot/dot.js")).readDot(text, options);
    case "gedcom":
      return (await import("./syntax/gedcom/gedcom.js")).readGedcom(text, options);
    case "arrows":
      return readArrows(text, options);
    case "make":
      return readMakeRules(text, options.flip);
  }
}

function finish(
  file: GraphFile,
  plan: Plan | { format: "xlsx" },
  encoding: string | undefined,
  options: FileOptions,
): GraphFile {
  const { weight, sheet } = options;
  const format = file.layout.dialect ?? plan.format;
  if (sheet !== undefined && plan.format !== "xlsx")
    throw new FaultError(READ_FAULTS, { kind: "idle-sheet", format });
  if (weight !== undefined && !file.weights)
    throw new FaultError(READ_FAULTS, { kind: "idle-weight", weight, format });
  file.layout = {
    ...file.layout,
    format: plan.format === "arrows" || plan.format === "make" ? "pairs" : plan.format,
    ...(encoding && { encoding }),
  };
  file.orient(options.flip);
  return file;
}

async function readTextSource(input: ByteSource, options: FileOptions, size: number): Promise<Loaded> {
  // What is skipped may be longer than any sample.
  const head = options.skip ? readTextBytes(input, size) : readUpTo(input, SAMPLE_BYTES);
  // A terminal would wait again if it were read after its end.
  const isWhole = options.skip || head.length < SAMPLE_BYTES;
  const whole = isWhole ? sourceOf(head) : withPrefix(head, input);
  const { encoding, body } = encodingOf(head, options.encoding);
  const start = decodeRoughly(body, encoding);
  refuseBinary(head, start);
  const sample = withUnixLines(skipLines(start, options.skip).slice(0, SAMPLE_BYTES + (options.skip ?? 0)));
  const decoded = (format?: Plan["format"]): FileText =>
    fileText(isWhole ? head : readTextBytes(whole, size), options, format);
  let plan: Plan;
  try {
    plan = decideLayout(sample, options);
  } catch (error) {
    // Garbled words make any other complaint wrong.
    if (error instanceof AmbiguityError && sample.includes("\ufffd")) decoded();
    throw error;
  }
  if (plan.format !== "pairs") {
    const { bytes, text, encoding } = decoded(plan.format);
    return { file: finish(await readText(text, plan, options), plan, encoding, options), bytes };
  }
  const isStreamed = encoding === "utf-8" && !(options.encoding || options.skip || options.needsText);
  const source = isStreamed ? utf8Source(whole) : sourceOf(decoded().text);
  const file = readPairs(source, { comments: true, pairsPerLine: plan.pairsPerLine }, size);
  if (!options.from && !options.skip) askAboutCounts(sample, file);
  if (!options.from && isGoModGraph(sample)) file.flip();
  else if (!options.from && !/\.pairs$/i.test(options.fileName ?? "")) checkArrows(file, options);
  return { file: finish(file, plan, options.encoding && encoding, options) };
}

/** Reads a graph from a source, which it has used up by the time it returns its promise. `size` is 0 if unknown. */
export async function readGraphSource(input: ByteSource, options: FileOptions, size = 0): Promise<Loaded> {
  const head = readUpTo(input, ZIP.length);
  const whole = head.length < ZIP.length ? sourceOf(head) : withPrefix(head, input);
  const signature = String.fromCharCode(...head);
  if (signature.startsWith(GZIP)) {
    const packed = readAll(whole, size);
    const bytes = await (await import("./gzip.js")).gunzip(packed);
    const fileName = options.fileName?.replace(/\.(b?gz|gzip)$/i, "");
    return readTextSource(sourceOf(bytes), { ...options, fileName }, bytes.length);
  }
  if (head.length === 0 && /\.xlsx$/i.test(options.fileName ?? ""))
    throw new FaultError(READ_FAULTS, { kind: "no-workbook" });
  const { from = "xlsx" } = options;
  if (signature !== ZIP || (from !== "xlsx" && from !== "table")) return readTextSource(whole, options, size);
  const bytes = readAll(whole, size);
  const file = (await import("./syntax/xlsx/xlsx.js")).readWorkbook(bytes, options);
  return { file: finish(file, { format: "xlsx" }, undefined, options), bytes };
}

/** Reads a graph from bytes or text in memory. Text needs no decoding, so its `encoding` is ignored. */
export async function readGraphFile(
  input: Uint8Array | string,
  options: FileOptions = {},
): Promise<GraphFile> {
  const own =
    typeof input === "string" ? { ...options, encoding: undefined } : { ...options, needsText: true };
  return (await readGraphSource(sourceOf(input), own, input.length)).file;
}
