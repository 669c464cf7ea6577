import { checkOptions, checkPermutation, type Permutation } from "./check.js";
import { cycleTable } from "./cycle-table.js";

export interface FormatCyclesOptions {
  /** Whether to number the points from 1. */
  readonly oneBased?: boolean;
  /** What stands between the points of a cycle: a space unless it is given. */
  readonly separator?: string;
}

/**
 * Cycle notation, such as `(0 2)(1 3)`, in the order of `cycles`. A fixed point is left out unless it is
 * the last point, which keeps the size for `parseCycles`. No points at all give `()`. O(n).
 */
export function formatCycles(permutation: Permutation, options: FormatCyclesOptions = {}): string {
  checkOptions(options, "{ oneBased: true }");
  const { oneBased = false, separator = " " } = options;
  const { points, starts } = cycleTable(checkPermutation(permutation));
  const labels = oneBased ? points.map((point) => point + 1) : points;
  const written: string[] = [];
  for (let cycle = 1; cycle < starts.length; cycle++) {
    const [start, end] = [starts[cycle - 1], starts[cycle]];
    if (end - start > 1 || points[start] === points.length - 1) {
      written.push(labels.subarray(start, end).join(separator));
    }
  }
  return `(${written.join(")(")})`;
}
