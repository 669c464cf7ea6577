import { gcd } from "../base/gcd.js";
import { checkPermutation, type Permutation } from "./check.js";
import { cycleTable } from "./cycle-table.js";
import { families } from "./families.js";
import { residue } from "./modular.js";

/** The least k ≥ 1 whose power is the identity: the least common multiple of the cycle lengths. O(n). */
export function order(permutation: Permutation): bigint {
  let multiple = 1n;
  for (const { length } of families(cycleTable(checkPermutation(permutation)))) {
    multiple *= BigInt(length / gcd(length, residue(multiple, length)));
  }
  return multiple;
}
