import { checkPermutation, type Permutation } from "./internal/check.js";

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of pairs i < j with `permutation[i] > permutation[j]`. O(n log n). */
export function inversions(permutation: Permutation): number {
  const images = checkPermutation(permutation);
  // A bit for each image seen, and a Fenwick tree over whole words of them: small enough for the cache.
  const seen = new Int32Array((images.length + 31) >> 5);
  const tree = new Int32Array(seen.length + 1);
  let total = 0;
  for (let index = 0; index < images.length; index++) {
    const word = images[index] >> 5;
    const bit = images[index] & 31;
    let smaller = countBits(seen[word] & ~(-1 << bit));
    for (let node = word; node > 0; node &= node - 1) smaller += tree[node];
    total += index - smaller;
    seen[word] |= 1 << bit;
    for (let node = word + 1; node < tree.length; node += node & -node) tree[node]++;
  }
  return total;
}
