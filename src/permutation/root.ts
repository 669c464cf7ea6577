import { checkExponent, checkPermutation, type Permutation } from "./check.js";
import { cycleTable } from "./cycle-table.js";
import { families } from "./families.js";
import { leastGroupSize } from "./least-group-size.js";
import { link } from "./link.js";
import { modularInverse, residue } from "./modular.js";
import { findObstacle } from "./why-no-root.js";

/** `root`, for a permutation that is known to be one. */
export function uncheckedRoot(permutation: Int32Array, k: bigint): Int32Array | undefined {
  const table = cycleTable(permutation);
  const all = families(table);
  if (findObstacle(all, k)) return undefined;
  const images = new Int32Array(permutation.length);
  for (const { length, starts } of all) {
    const size = Number(leastGroupSize(length, k));
    const turn = modularInverse(residue(k / BigInt(size), length), length);
    for (let first = 0; first < starts.length; first += size) {
      const last = first + size - 1;
      for (let at = first; at < last; at++) link(images, table.points, length, starts[at], starts[at + 1], 0);
      link(images, table.points, length, starts[last], starts[first], turn);
    }
  }
  return images;
}

/**
 * A permutation whose k-th power is `permutation`, or `undefined` when there is none. It interleaves
 * cycles of equal length in the smallest groups that work. O(n).
 */
export function root(permutation: Permutation, k: number | bigint): Int32Array | undefined {
  return uncheckedRoot(checkPermutation(permutation), checkExponent(k));
}
