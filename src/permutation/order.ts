import { gcd } from "../base/gcd.js";
import { checkPermutation, type Permutation } from "./internal/check.js";
import { cycleTable } from "./internal/cycle-table.js";
import { residue } from "./internal/modular.js";
import { families } from "./roots/internal/families.js";

/** The least k ≥ 1 whose power is the identity: the least common multiple of the cycle lengths. O(n). */
export function order(permutation: Permutation): bigint {
  let multiple = 1n;
  for (const { length } of families(cycleTable(checkPermutation(permutation)))) {
    multiple *= BigInt(length / gcd(length, residue(multiple, length)));
  }
  return multiple;
}
