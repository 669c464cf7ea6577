import { checkExponent, checkPermutation, type Permutation } from "./check.js";
import { cycleTable } from "./cycle-table.js";
import { families } from "./families.js";
import { link } from "./link.js";
import { residue } from "./modular.js";

/** `permutation` applied k times; a negative k applies its inverse. O(n). */
export function power(permutation: Permutation, k: number | bigint): Int32Array {
  const exponent = checkExponent(k);
  const table = cycleTable(checkPermutation(permutation));
  const images = new Int32Array(table.points.length);
  for (const { length, starts } of families(table)) {
    const turn = residue(exponent, length);
    for (let cycle = 0; cycle < starts.length; cycle++) {
      link(images, table.points, length, starts[cycle], starts[cycle], turn);
    }
  }
  return images;
}
