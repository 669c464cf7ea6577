import { existsSync } from "node:fs";
import { MAX_EXPONENT_DIGITS } from "../../base/limits.js";
import { formatThousands, quote } from "../../base/quote.js";
import { isStandardInput, readInput } from "../../io/input.js";
import type { Notation, WrittenPermutation } from "../../notation/notation.js";
import { readPermutation } from "../../notation/reader.js";
import { extended } from "../../permutation/indexed/extended.js";
import { Failure, inFile } from "../common/exit.js";

export interface PermOptions {
  readonly zeroBased?: boolean;
  readonly json?: boolean;
}

/** What is taken for a permutation when no file has that name. */
const LOOKS_WRITTEN = [
  /^\s*(?:[([{⎛]|$|\$*\s*\\begin|Permutation\s*\()/,
  // A number that is no part of a name such as `1.txt`.
  /^\s*[-+]?\d[\d.]*(?:[\s,;&]|$)/,
  // A call in some other system, such as `Cycles[{{1, 2}}]`, which is refused with the notations that we read.
  /^\s*\w+[([].*[)\]];*\s*$/s,
];

export function exponentArgument(text: string): bigint {
  const digits = /^[-+]?(\d+)$/.exec(text)?.[1].replace(/^0+/, "");
  if (digits === undefined) throw new Failure(`expected a whole number in digits as k, found ${quote(text)}`);
  if (digits.length <= MAX_EXPONENT_DIGITS) return BigInt(text);
  throw new Failure(
    `expected at most ${formatThousands(MAX_EXPONENT_DIGITS)} digits in k, found ${formatThousands(digits.length)}`,
  );
}

/** The permutation in the file that `argument` names, or else the one that it spells out. */
export function permutationArgument(argument: string | undefined, options: PermOptions): WrittenPermutation {
  const base = options.zeroBased ? 0 : 1;
  return isStandardInput(argument) ||
    !LOOKS_WRITTEN.some((pattern) => pattern.test(argument)) ||
    existsSync(argument)
    ? inFile(argument, () => readPermutation(readInput(argument), base))
    : inFile(quote(argument), () => readPermutation(new TextEncoder().encode(argument), base));
}

/** Cycles may leave out fixed points, so they stretch to `size`. A list of images says how many it has. */
function stretched({ images, notation: { form } }: WrittenPermutation, size: number): Int32Array {
  return form === "cycles" || form === "SymPy cycles" ? extended(images, size) : images;
}

/** Several permutations, all of the same points, and the notation of the first. */
export function permutationArguments(
  texts: readonly string[],
  options: PermOptions,
): { permutations: Int32Array[]; notation: Notation } {
  if (texts.filter(isStandardInput).length > 1) {
    throw new Failure("expected at most one of p and q on standard input, found more");
  }
  const written = texts.map((text) => permutationArgument(text, options));
  const [{ notation }] = written;
  if (written.some((other) => other.notation.base !== notation.base)) {
    throw new Failure(
      "expected one numbering, found SymPy's, from 0, beside a permutation numbered from 1; number that from 0 too, and add --zero-based",
    );
  }
  const size = written.reduce((most, { images }) => Math.max(most, images.length), 0);
  const permutations = written.map((each) => stretched(each, size));
  const short = permutations.findIndex(({ length }) => length < size);
  if (short < 0) return { permutations, notation };
  const sizes = `${formatThousands(permutations[short].length)} and ${formatThousands(size)} points`;
  throw new Failure(
    `expected two permutations of the same size, found ${sizes}; ${quote(texts[short])} has too few`,
  );
}
