// The one way from bytes to a graph, for the library, the commands and the page.
import { type ByteSource, readAll, readUpTo, sourceOf, withPrefix } from "../../base/bytes.js";
import { InputError } from "../../base/input-error.js";
import { utf8Bytes, utf8Source } from "../text/encoding.js";
import { decodeAs, withUnixLines } from "../text/text.js";
import { parseColumnChoice } from "./columns.js";
import { detectFormat, pairsPerLine, refuseForeign } from "./detect-format.js";
import { readDocument } from "./document.js";
import type { GraphFile } from "./graph-file.js";
import type { FileOptions, Format } from "./options.js";
import { readPairs } from "./pairs/pairs.js";
import { SAMPLE_LENGTH } from "./table/layout.js";
import { foreignSyntax } from "./warnings.js";

export interface Loaded {
  readonly file: GraphFile;
  /** The input as it was saved. Pairs are streamed, and not kept. */
  readonly bytes?: Uint8Array;
}

function formatOf(sample: string, { fileName = "", from, columns }: FileOptions): Format {
  const format = from ?? detectFormat(fileName, sample);
  if (!columns || format === "table" || format === "json") return format;
  if (!from && format === "pairs") return "table";
  throw new InputError(`expected a table or JSON for --columns, found ${format}`);
}

/** Reads a graph from a source, which it has used up by the time it returns its promise. */
export async function readGraphSource(input: ByteSource, options: FileOptions, size = 0): Promise<Loaded> {
  const choice = options.columns === undefined ? undefined : parseColumnChoice(options.columns);
  const saved = options.encoding === undefined ? undefined : readAll(input, size);
  const source = saved && options.encoding ? sourceOf(decodeAs(saved, options.encoding)) : input;
  const head = readUpTo(source, SAMPLE_LENGTH);
  // A terminal would wait again if it were read after its end.
  const whole = head.length < SAMPLE_LENGTH ? sourceOf(head) : withPrefix(head, source);
  const start = utf8Bytes(head);
  refuseForeign(start);
  const sample = withUnixLines(new TextDecoder().decode(start));
  const format = formatOf(sample, options);
  const bytes = format === "pairs" ? undefined : readAll(whole, size);
  const rules = { comments: true, pairsPerLine: options.from ? undefined : pairsPerLine(sample) };
  const file =
    bytes && format !== "pairs"
      ? await readDocument(bytes, format, choice, options)
      : readPairs(utf8Source(whole), rules);
  if (!bytes && !options.from) file.notes.push(...foreignSyntax(sample));
  file.layout = { ...file.layout, format };
  if (options.flip) file.flip();
  return { file, bytes: bytes && (saved ?? bytes) };
}

/** Reads a graph from bytes or text in memory. */
export async function readGraphFile(
  input: Uint8Array | string,
  options: FileOptions = {},
): Promise<GraphFile> {
  return (await readGraphSource(sourceOf(input), options, input.length)).file;
}
