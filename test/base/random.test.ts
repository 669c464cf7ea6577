import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";

function chiSquare(counts) {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
}

test("the first shuffle of neighbouring seeds is uniform over the 24 orders of four items", () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = new Random(seed).shuffle([0, 1, 2, 3]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // The 99.9th percentile with 23 degrees of freedom.
  expect(chiSquare([...counts.values()])).toBeLessThan(49.73);
});

test("a bound that does not divide 2^32 favours no third of its range", () => {
  const random = new Random(1);
  const counts = [0, 0, 0];
  for (let draw = 0; draw < 30_000; draw++) counts[Math.floor(random.below(3 * 2 ** 30) / 2 ** 30)]++;
  expect(chiSquare(counts)).toBeLessThan(13.82);
});

test("seeds that differ only above bit 32, or in sign, differ", () => {
  expect(new Set([1, -1, 2 ** 32 + 1, 2 ** 52 + 1].map((seed) => new Random(seed).uint32())).size).toBe(4);
});
