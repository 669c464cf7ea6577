import { accessSync, constants, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../../base/input-error.js";
import { attempt } from "../../../io/file-error.js";
import { isSameFile } from "../../../io/same-file.js";
import { Failure, inFile } from "../exit.js";

function checkWritable(what: string, path: string, sources: readonly string[]): void {
  const refusal = (found: string): InputError =>
    new InputError(`expected a file for ${what}, found ${found}`);
  if (sources.some((source) => isSameFile(path, source))) throw refusal("a test or the program");
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw refusal("a folder");
  accessSync(existing ? path : dirname(path), constants.W_OK);
}

/**
 * Refuses before the work, which may be long or typed, a file for `what` that could not be saved after it.
 * `sources` are the arguments that may name the user's own files, which must not be overwritten.
 */
export function checkOutputPath(what: string, path: string, sources: readonly string[]): void {
  if (path === "" || path === "-") throw new Failure(`expected a file for ${what}, found "${path}"`);
  inFile(path, () => attempt("write", () => checkWritable(what, path, sources)));
}
