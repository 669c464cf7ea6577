import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { refuseOverlaps } from "../../analysis/kinds/refuse-overlaps.js";
import { withKinds } from "../../analysis/kinds/with-kinds.js";
import { readAll } from "../../base/bytes.js";
import type { Language } from "../../base/language.js";
import { printable } from "../../base/quote.js";
import { assetPath } from "../../io/assets.js";
import { isStandardInput, streamInput } from "../../io/input.js";
import type { GraphFile } from "../../model/graph-file.js";
import { withOpening } from "../../page/common/opening.js";
import {
  checkPageInput,
  type Opening,
  type ReadingOptions,
  SOLVER_ID,
  type Source,
} from "../../page/graph/opening.js";
import { snapshotOf } from "../../page/graph/snapshot.js";
import { AmbiguityError } from "../../read/common/ambiguity-error.js";
import { readGraphFile } from "../../read/read.js";
import { Exit, Failure, fileName, inFile } from "../common/exit.js";
import { fileOptions, type LoadOptions, readFolder, WORKSPACE_LISTS } from "../common/graph/read-folder.js";
import { orderable, reportNotes } from "../common/graph/with-graph.js";
import { report } from "../common/output.js";
import { ownFilesUnless } from "../common/own-files.js";
import { saveOutput } from "../common/save-output.js";

interface Options extends LoadOptions {
  readonly output: string;
  readonly force?: boolean;
  readonly lang?: Language;
}

const READING_OPTIONS = ["from", "columns", "skip", "unknown", "sheet", "encoding", "flip", "kinds"] as const;
/** Faster than the default, for a slightly larger page. */
const GZIP_LEVEL = 3;

function pack(bytes: Uint8Array): string {
  return gzipSync(bytes, { level: GZIP_LEVEL }).toString("base64");
}

/** The page with HiGHS at its end, from the installed package, so that ordino carries no second copy. */
function withSolver(page: string): string {
  const wasm = readFileSync(createRequire(assetPath("view.html")).resolve("highs/runtime"));
  const element = `<script type="application/gzip" id="${SOLVER_ID}">${pack(wasm)}</script>\n`;
  const end = page.lastIndexOf("</body>");
  return page.slice(0, end) + element + page.slice(end);
}

/** Gives the notes that `sort` gives, and refuses what it refuses. */
function check(path: string, file: GraphFile, { kinds }: Options): void {
  reportNotes(file.notes, path);
  refuseOverlaps(file);
  orderable(path, withKinds(file, kinds));
}

/** Reads the graph as the page will. A file with two readings passes, since the page lets its user choose. */
async function load(path: string, all: Options): Promise<Source> {
  const file = await readFolder(path, all);
  if (file) {
    check(path, file, all);
    const { flip, kinds } = all;
    const name = basename(resolve(WORKSPACE_LISTS.includes(basename(path)) ? dirname(path) : path));
    return { name, options: { flip, kinds }, content: pack(snapshotOf(file)), isSnapshot: true };
  }
  const given = fileOptions(all);
  const options: ReadingOptions = Object.fromEntries(READING_OPTIONS.map((name) => [name, given[name]]));
  const bytes = streamInput(path, (source, size) => {
    checkPageInput(size);
    return readAll(source, size);
  });
  checkPageInput(bytes.length);
  const name = isStandardInput(path) ? "" : basename(path);
  try {
    check(path, await readGraphFile(bytes, { ...options, fileName: name }), all);
  } catch (error) {
    if (!(error instanceof AmbiguityError)) throw error;
    reportNotes([error, { message: "the page will show its first rows, and ask how to read it" }], path);
  }
  return { name, options, content: pack(bytes) };
}

export async function run(path: string | undefined, options: Options): Promise<number> {
  const { output, force, lang } = options;
  const idle =
    path === undefined &&
    [...READING_OPTIONS, "depth" as const, "exclude" as const].find((name) => options[name] !== undefined);
  if (idle) throw new Failure(`expected a file along with --${idle}, or - for standard input`);
  const source = path === undefined ? undefined : await inFile(path, () => load(path, options));
  const template = withSolver(readFileSync(assetPath("view.html"), "utf8"));
  const page = withOpening<Opening>(template, { source, language: lang });
  saveOutput(output, page, ownFilesUnless(force));
  if (output !== "-") {
    report(`Saved ${printable(output)}. Open it in a browser${source ? "" : ", and drop a file on it"}.\n`);
  }
  if (source) {
    const held = source.isSnapshot ? "the graph" : "all the data";
    report(`The page holds ${held} of ${printable(fileName(path))}: whoever gets the page gets that too.\n`);
  }
  return Exit.done;
}
