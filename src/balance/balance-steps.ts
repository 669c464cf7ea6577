import { describe } from "../base/describe.js";
import { InputError } from "../base/input-error.js";
import { MAX_HALF_LENGTH } from "../base/limits.js";
import { formatThousands } from "../base/quote.js";
import { type Balanced, search } from "./search.js";

export interface BalanceStepsOptions {
  /** Picks the shuffle: any safe integer, 0 unless given. It affects the queries, never correctness. */
  readonly seed?: number | undefined;
}

/**
 * Balances a hidden string of `n` fours and `n` sevens. Yields each query, a permutation of the positions
 * 0 … 2n − 1, and must be sent its reply: how many pairs it puts in the order seven, four.
 * At most 93 queries for n ≤ 10,000, each made in O(n).
 */
export function* balanceSteps(
  n: number,
  options: BalanceStepsOptions = {},
): Generator<Int32Array, Balanced, number> {
  if (!Number.isInteger(n) || n < 1 || n > MAX_HALF_LENGTH) {
    throw new InputError(
      `expected n to be a whole number from 1 to ${formatThousands(MAX_HALF_LENGTH)}, found ${describe(n)}`,
    );
  }
  const steps = search(n, options.seed);
  let step = steps.next();
  while (!step.done) step = steps.next(yield step.value.query);
  return step.value;
}
