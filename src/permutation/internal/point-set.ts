function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * A growing set of points below a bound, each operation in O(log bound). It has a bit for each point and a
 * Fenwick tree over whole words of them, which is small enough for the cache.
 */
export class PointSet {
  private readonly words: Int32Array;
  private readonly tree: Int32Array;

  constructor(bound: number) {
    this.words = new Int32Array((bound + 31) >> 5);
    this.tree = new Int32Array(this.words.length + 1);
  }

  /** The point must be new. */
  add(point: number): void {
    const { words, tree } = this;
    words[point >> 5] |= 1 << point;
    for (let node = (point >> 5) + 1; node < tree.length; node += node & -node) tree[node]++;
  }

  countBelow(point: number): number {
    const { words, tree } = this;
    let count = countBits(words[point >> 5] & ~(-1 << point));
    for (let node = point >> 5; node > 0; node &= node - 1) count += tree[node];
    return count;
  }

  /** The point outside the set that has `place` smaller points outside it. */
  absentAt(place: number): number {
    const { words, tree } = this;
    let left = place;
    let word = 0;
    for (let span = 1 << (31 - Math.clz32(tree.length)); span > 0; span >>= 1) {
      const absent = word + span < tree.length ? 32 * span - tree[word + span] : Infinity;
      if (absent > left) continue;
      left -= absent;
      word += span;
    }
    let free = ~words[word];
    for (; left > 0; left--) free &= free - 1;
    return 32 * word + 31 - Math.clz32(free & -free);
  }
}
