import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../../base/input-error.js";
import { attempt } from "../../../io/file-error.js";
import { isSameFile } from "../../../io/same-file.js";
import { Failure, inFile } from "../exit.js";

function checkWritable(path: string, sources: readonly string[]): void {
  const refusal = (found: string): InputError =>
    new InputError(`expected a file for the transcript, found ${found}`);
  if (sources.some((source) => isSameFile(path, source))) throw refusal("a test or the program");
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw refusal("a folder");
  accessSync(existing ? path : dirname(path), constants.W_OK);
}

/**
 * Refuses before a dialogue, which may be long or typed, a transcript that could not be saved after it.
 * `sources` are the arguments that may name the user's own files, which must not be overwritten.
 */
export function checkTranscriptPath(path: string, sources: readonly string[]): void {
  if (path === "" || path === "-") throw new Failure(`expected a file for the transcript, found "${path}"`);
  inFile(path, () => attempt("write", () => checkWritable(path, sources)));
}
