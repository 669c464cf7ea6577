import { existsSync } from "node:fs";
import { MAX_EXPONENT_DIGITS } from "../../base/limits.js";
import { formatThousands, quote } from "../../base/quote.js";
import { readPermutation, type WrittenPermutation } from "../../formats/permutation/reader.js";
import { isStandardInput, readInput } from "../../io/input.js";
import { Failure, inFile } from "../common/exit.js";
import { report } from "../common/output.js";

export interface PermOptions {
  readonly zeroBased?: boolean;
  readonly json?: boolean;
}

/** Begins with a bracket, is blank, or begins with a number that is no part of a name such as `1.txt`. */
const LOOKS_WRITTEN = /^\s*(?:[([]|$|[-+]?\d[\d.]*(?:[\s,;]|$))/;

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
  const written =
    isStandardInput(argument) || !LOOKS_WRITTEN.test(argument) || existsSync(argument)
      ? inFile(argument, () => readPermutation(readInput(argument), base))
      : inFile(quote(argument), () => readPermutation(new TextEncoder().encode(argument), base));
  if (written.warning) report(`ordino: ${written.warning}\n`);
  return written;
}
