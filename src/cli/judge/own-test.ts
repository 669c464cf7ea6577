import { InputError } from "../../base/input-error.js";
import { describeError } from "../../formats/text/describe-error.js";
import { utf8Bytes } from "../../formats/text/encoding.js";
import { readInput } from "../../io/input.js";
import type { Problem, TestCase } from "../../problems/problem.js";
import { fileName, inFile } from "../common/exit.js";
import { report } from "../common/output.js";

/** The same words in a contest's layout: single spaces, no blank line, a newline after each line. */
function tidied(bytes: Uint8Array): string {
  const lines = new TextDecoder().decode(utf8Bytes(bytes)).split(/\r\n?|\n/);
  return lines
    .map((line) => line.trim().replace(/\s+/g, " "))
    .map((line) => line && `${line}\n`)
    .join("");
}

/** A user's test file, as a program may expect to get it. One that no contest would give draws a warning. */
export function readOwnTest(problem: Problem, path: string): TestCase {
  const input = inFile(path, () => {
    const bytes = readInput(path);
    // Checking any answer refuses a test that cannot be read.
    problem.check(bytes, new Uint8Array(0));
    return tidied(bytes);
  });
  try {
    problem.validate(Buffer.from(input));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The line is left out, since tidying may have moved it.
    const cause = describeError(new InputError(error.message), fileName(path));
    report(`ordino: warning: not legal contest input: ${cause}\n`);
  }
  return { name: fileName(path), input };
}
