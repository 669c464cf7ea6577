import { identity } from "../../base/identity.js";
import type { WrittenPermutation } from "../../formats/permutation/reader.js";
import { isStandardInput } from "../../io/input.js";
import { discreteLog } from "../../permutation/discrete-log.js";
import { Exit, Failure } from "../common/exit.js";
import { print } from "../common/output.js";
import { printJson } from "./answers.js";
import { type PermOptions, permutationArgument } from "./arguments.js";

/** Cycles may leave out fixed points, so they stretch to the size of the other permutation. */
function stretched({ images, notation }: WrittenPermutation, other: WrittenPermutation): Int32Array {
  if (notation.form !== "cycles" || images.length >= other.images.length) return images;
  const longer = identity(other.images.length);
  longer.set(images);
  return longer;
}

export function run(first: string, second: string, options: PermOptions): number {
  if (isStandardInput(first) && isStandardInput(second)) {
    throw new Failure("expected at most one of p and q on standard input, found both");
  }
  const base = permutationArgument(first, options);
  const target = permutationArgument(second, options);
  const log = discreteLog(stretched(base, target), stretched(target, base));
  if (options.json) printJson({ log: log ?? null });
  else if (log !== undefined) print(`${log}\n`);
  if (log === undefined)
    throw new Failure("no logarithm: no power of the first permutation is the second", Exit.no);
  return Exit.done;
}
