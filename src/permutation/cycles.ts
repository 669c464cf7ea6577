import { checkPermutation, type Permutation } from "./check.js";
import { cycleTable } from "./cycle-table.js";

/** The cycles, fixed points included. Each begins at its least point, and those points rise. O(n). */
export function cycles(permutation: Permutation): Int32Array[] {
  const { points, starts } = cycleTable(checkPermutation(permutation));
  return Array.from({ length: starts.length - 1 }, (_, cycle) =>
    points.subarray(starts[cycle], starts[cycle + 1]),
  );
}
