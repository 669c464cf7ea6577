import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { printable } from "../../base/quote.js";
import { utf8Bytes } from "../../formats/encoding.js";
import { assetPath } from "../../io/assets.js";
import { readInput } from "../../io/input.js";
import { saveFile } from "../../io/save-file.js";
import { type Input, MAX_PAGE_INPUT_BYTES, withOpening } from "../../page/opening.js";
import type { Problem } from "../../problems/problem.js";
import { Exit, fileName, inFile } from "../exit.js";
import { print, report } from "../output.js";

const BEGINNING_BYTES = 4096;

export function run(
  problem: Problem | undefined,
  file: string | undefined,
  { output }: { output: string },
): number {
  const input = file === undefined ? undefined : inFile(file, () => load(file));
  const page = withOpening(readFileSync(assetPath("page.html"), "utf8"), { problem: problem?.name, input });
  if (output === "-") {
    print(page);
  } else {
    inFile(output, () => saveFile(output, page));
    report(`Saved ${printable(output)}. Open it in a browser.\n`);
  }
  return Exit.done;
}

/** Bad input is loaded like any other: the page shows its fault beside the editor, where it can be mended. */
function load(path: string): Input {
  const bytes = utf8Bytes(readInput(path));
  // The folders above a file are left out, since pages get passed around.
  const file = basename(fileName(path));
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  if (bytes.length <= MAX_PAGE_INPUT_BYTES) return { file, text: decoder.decode(bytes) };
  return { file, text: decoder.decode(bytes.subarray(0, BEGINNING_BYTES)), wholeBytes: bytes.length };
}
