// m cycles of length ℓ can be interleaved in m! · ℓ^m · c(m) ways, where m · ℓ · c(m) is the sum of
// c(m − d) over the group sizes d. Run as it stands, that recurrence adds one number as long as m! for
// each size at each step, and must keep as many of them as the largest size.
//
// So the sizes are split. The large ones alone give a series e(s) of short fractions. The small ones
// then run the recurrence backwards with e as its source (Clenshaw's method):
//   z(s) = (e(s) + the sum of z(s − d) over the small sizes d) / ((m − s) · ℓ),
// and z(m), with that last division left out, is c(m).

import { product } from "../../../base/product.js";
import { commonDenominator, largeGroupSeries } from "./count-large-groups.js";

const LARGEST_SMALL = 32;
/** Steps that share one denominator, so that within them every division is exact. */
const BLOCK = 512;

export interface CountPlan {
  /** About how many bits the additions pass over. */
  readonly work: number;
  run(): bigint;
}

/** Extends z by one term a divisor. Takes and returns its latest terms, as many as the largest size. */
function advance(latest: bigint[], sizes: Int32Array, divisors: bigint[], sources: bigint[] = []): bigint[] {
  const terms = [...latest];
  divisors.forEach((divisor, step) => {
    let sum = sources[step] ?? 0n;
    for (const size of sizes) sum += terms[terms.length - size];
    terms.push(sum / divisor);
    terms.shift();
  });
  return terms;
}

/** m! · ℓ^m · z(m), for m = `count`. */
function runBackwards(count: number, length: number, sizes: Int32Array, nextSource: () => bigint): bigint {
  const zeros = new Array<bigint>(sizes.at(-1) ?? 1).fill(0n);
  // The latest terms of z, times `scale`, the product of all divisors so far.
  let latest = zeros;
  let scale = 1n;
  for (let first = 0; first <= count; first += BLOCK) {
    const steps = Math.min(BLOCK, count + 1 - first);
    const divisors = Array.from({ length: steps }, (_, step) => BigInt((count - first - step) * length || 1));
    const factor = product(divisors);
    // The recurrence is linear: what the sources add is found in short numbers and scaled up once.
    const sources = divisors.map(() => nextSource() * factor);
    const added = advance(zeros, sizes, divisors, sources);
    const carried = advance(
      latest.map((term) => term * factor),
      sizes,
      divisors,
    );
    latest = carried.map((term, index) => term + added[index] * scale);
    scale *= factor;
  }
  return latest[latest.length - 1];
}

/** Prepares to count the ways to interleave `count` cycles of `length` in groups of the rising `sizes`. */
export function planCount(count: number, length: number, sizes: Int32Array): CountPlan {
  const small = sizes.filter((size) => size <= LARGEST_SMALL);
  const large = sizes.subarray(small.length);
  const denominator = commonDenominator(count, length, large);
  const additions = large.reduce((sum, size) => sum + count - size, 0) / sizes[0];
  return {
    work: additions * 4 * denominator.toString(16).length,
    run: () => runBackwards(count, length, small, largeGroupSeries(length, large, denominator)) / denominator,
  };
}
