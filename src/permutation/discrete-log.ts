import { gcd } from "../base/gcd.js";
import { checkPair, type Permutation } from "./internal/check.js";
import { cycleTable } from "./internal/cycle-table.js";
import { modularInverse, residue } from "./internal/modular.js";
import { type Family, families } from "./roots/internal/families.js";

/** How many places `target` turns every cycle of the family, or −1 if it does anything else. */
function commonTurn(points: Int32Array, { length, starts }: Family, target: Int32Array): number {
  const turn = points.subarray(starts[0], starts[0] + length).indexOf(target[points[starts[0]]]);
  if (turn < 0) return -1;
  for (let cycle = 0; cycle < starts.length; cycle++) {
    const end = starts[cycle] + length;
    for (let from = starts[cycle], to = from + turn; from < end; from++, to++) {
      if (to === end) to -= length;
      if (target[points[from]] !== points[to]) return -1;
    }
  }
  return turn;
}

/**
 * The least k ≥ 0 for which `base` applied k times is `target`, or `undefined` when there is none. Each
 * cycle length fixes k modulo that length, and the Chinese remainder theorem joins them. O(n).
 */
export function discreteLog(base: Permutation, target: Permutation): bigint | undefined {
  const [baseImages, targetImages] = checkPair(base, target);
  const table = cycleTable(baseImages);
  // The exponents that suit the families so far are k, k + period, k + 2 · period, …
  let k = 0n;
  let period = 1n;
  for (const family of families(table)) {
    const { length } = family;
    const turn = commonTurn(table.points, family, targetImages);
    const stride = residue(period, length);
    const shared = gcd(length, stride);
    const missing = residue(BigInt(turn) - k, length);
    if (turn < 0 || missing % shared !== 0) return undefined;
    const growth = length / shared;
    // Both factors are below the limit on points, whose square is a safe integer.
    k += period * BigInt(((missing / shared) * modularInverse(stride / shared, growth)) % growth);
    period *= BigInt(growth);
  }
  return k;
}
