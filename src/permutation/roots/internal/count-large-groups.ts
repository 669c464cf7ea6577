// The series e(s) of count-interleavings.ts: s · ℓ · e(s) is the sum of e(s − d) over the large sizes d.
import { factorial, product } from "../../../base/product.js";

/** Each prime of `value` with its exponent. */
function* primePowers(value: number): Generator<[prime: number, exponent: number]> {
  for (let prime = 2; prime * prime <= value; prime++) {
    let exponent = 0;
    for (; value % prime === 0; value /= prime) exponent++;
    if (exponent > 0) yield [prime, exponent];
  }
  if (value > 1) yield [value, 1];
}

/**
 * A common denominator of e(0) … e(count). A term of e(s) is 1 / ∏ (d · ℓ)^c · c!, for c groups of each
 * size d. Large groups are few, so this is far shorter than count!.
 */
export function commonDenominator(count: number, length: number, sizes: Int32Array): bigint {
  if (sizes.length === 0) return 1n;
  const highest = new Map<number, number>();
  for (const size of sizes) {
    for (const [prime, exponent] of primePowers(size)) {
      highest.set(prime, Math.max(highest.get(prime) ?? 0, Math.floor((count * exponent) / size)));
    }
  }
  const mostGroups = Math.floor(count / sizes[0]);
  const powers = Array.from(highest, ([prime, exponent]) => BigInt(prime) ** BigInt(exponent));
  return product([factorial(mostGroups), BigInt(length) ** BigInt(mostGroups), ...powers]);
}

/** Gives e(0), e(1), … times `denominator`, one a call. It keeps only as many as the largest size needs. */
export function largeGroupSeries(length: number, sizes: Int32Array, denominator: bigint): () => bigint {
  const span = sizes.at(-1) ?? 1;
  const recent: bigint[] = [];
  let covered = 0;
  return () => {
    let sum = 0n;
    for (let index = 0; sizes[index] <= covered; index++) sum += recent[(covered - sizes[index]) % span];
    const term = covered === 0 ? denominator : sum / BigInt(covered * length);
    recent[covered++ % span] = term;
    return term;
  };
}
