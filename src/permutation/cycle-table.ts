/** The cycles of a permutation, end to end. Each begins at its least point, and those points rise. */
export interface CycleTable {
  readonly points: Int32Array;
  /** Cycle c fills `points` from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
}

export function cycleTable(permutation: Int32Array): CycleTable {
  const size = permutation.length;
  const points = new Int32Array(size);
  const starts = new Int32Array(size + 1);
  const seen = new Uint8Array(size);
  let cycleCount = 0;
  let filled = 0;
  for (let first = 0; first < size; first++) {
    if (seen[first]) continue;
    for (let point = first; !seen[point]; point = permutation[point]) {
      seen[point] = 1;
      points[filled++] = point;
    }
    starts[++cycleCount] = filled;
  }
  return { points, starts: starts.subarray(0, cycleCount + 1) };
}
