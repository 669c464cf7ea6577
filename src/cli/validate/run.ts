import { InputError } from "../../base/input-error.js";
import { describeError } from "../../formats/text/describe-error.js";
import { STDOUT } from "../../io/descriptors.js";
import { readInput } from "../../io/input.js";
import type { Finding, Problem } from "../../problems/problem.js";
import { fileName, inFile } from "../common/exit.js";
import { announce } from "../common/finding.js";

function examine(problem: Problem, test: Uint8Array, name: string): Finding {
  try {
    problem.validate(test);
    return { accepted: true, message: `the format and bounds of ${problem.name} are kept` };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { accepted: false, message: describeError(error, name) };
  }
}

export function run(problem: Problem, file: string | undefined): number {
  const test = inFile(file, () => readInput(file));
  return announce(STDOUT, examine(problem, test, fileName(file)), ["valid", "invalid"]);
}
