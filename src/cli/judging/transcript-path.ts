import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../base/input-error.js";
import { attempt } from "../../io/file-error.js";
import { Failure, inFile } from "../exit.js";

/** What a name leads to, by whatever links. The system's own answer also settles the case of letters. */
function fileAt(name: string): string | undefined {
  return existsSync(name) && statSync(name).isFile() ? realpathSync.native(name) : undefined;
}

function checkWritable(path: string, sources: readonly string[]): void {
  const refusal = (found: string): InputError =>
    new InputError(`expected a file for the transcript, found ${found}`);
  const file = fileAt(path);
  if (file && sources.some((source) => fileAt(source) === file)) throw refusal("a test or the program");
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
