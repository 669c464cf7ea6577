import { expect, test } from "vitest";
import { gcd } from "../../src/base/gcd.js";
import { countRoots, root } from "../../src/permutation/index.js";
import { MAX_COUNT_WORK } from "../../src/permutation/roots/count-roots.js";
import { planCount } from "../../src/permutation/roots/internal/count-interleavings.js";
import { factorial, upTo, withCycles } from "./naive.js";

function partitions(n, largest = n) {
  if (n === 0) return [[]];
  return upTo(Math.min(n, largest)).flatMap((index) =>
    partitions(n - index - 1, index + 1).map((rest) => [index + 1, ...rest]),
  );
}

/** How many permutations have these cycle lengths. */
function classSize(lengths, n) {
  const rank = (length, index) => index - lengths.indexOf(length) + 1;
  return lengths.reduce((size, length, index) => size / BigInt(length * rank(length, index)), factorial(n));
}

/** The textbook recurrence: choose the group of the first cycle, in (d − 1)! · ℓ^(d − 1) arrangements. */
function byFirstGroup(count, length, k) {
  const ways = [1n];
  const isSize = upTo(count + 1).map((d) => d > 0 && gcd(d * length, Number(k % BigInt(d * length))) === d);
  for (let m = 1; m <= count; m++) {
    let sum = 0n;
    for (let d = m; d >= 1; d--) sum = sum * BigInt((m - d) * length) + (isSize[d] ? ways[m - d] : 0n);
    ways.push(sum);
  }
  return ways[count];
}

const withRoot = (n, k) =>
  partitions(n).reduce((sum, type) => sum + (root(withCycles(type), k) ? classSize(type, n) : 0n), 0n);

test.each([
  ["A003483, with a square root", (n) => withRoot(n, 2), "1 1 1 3 12 60 270 1890 14280 128520 1096200"],
  ["A103619, with a cube root", (n) => withRoot(n, 3), "1 1 2 4 16 80 400 2800 22400 181440 1814400"],
  [
    "A000085, whose square is the identity",
    (n) => countRoots(upTo(n), 2),
    "1 1 2 4 10 26 76 232 764 2620 9496",
  ],
  ["A001472, whose 4th power is", (n) => countRoots(upTo(n), 4), "1 1 2 4 16 56 256 1072 6224 33616 218656"],
])("the numbers of permutations match OEIS %s", (_, count, row) => {
  expect(upTo(11).map(count).join(" ")).toBe(row);
});

test("the identity on 5 points has 21 cube roots, and the empty permutation has one square root", () => {
  expect(countRoots(upTo(5), 3)).toBe(21n);
  expect(countRoots([], 2)).toBe(1n);
});

test.each([2, 12, 360])("the roots of all permutations of 20 points add up to 20!, for k = %i", (k) => {
  const total = partitions(20).reduce(
    (sum, type) => sum + classSize(type, 20) * countRoots(withCycles(type), k),
    0n,
  );
  expect(total).toBe(factorial(20));
});

test.each([
  [511, 1, 2n],
  [512, 1, 720_720n],
  [513, 1, 37n * 41n],
  [1100, 1, 735_134_400n],
  [1040, 2, 720_720n],
  [640, 2, 64n * 3n * 5n],
  [600, 15, 2n ** 7n * 15n * 37n],
  [300, 1, 10n ** 999n],
])("%i cycles of length %i agree with the textbook recurrence", (count, length, k) => {
  const expected = byFirstGroup(count, length, k);
  expect(expected).toBeGreaterThan(1n);
  expect(countRoots(withCycles(Array(count).fill(length)), k)).toBe(expected);
});

test("every permutation is a root of the identity when every length divides k", () => {
  expect(countRoots(upTo(700), factorial(700))).toBe(factorial(700));
  expect(countRoots(upTo(700), 0)).toBe(factorial(700));
});

test("the square roots of the identity are counted at the limit of 50,000 points", () => {
  const prime = 2n ** 61n - 1n;
  let [before, last] = [1n, 1n];
  for (let n = 2n; n <= 50_000n; n++) [before, last] = [last, (last + (n - 1n) * before) % prime];
  expect(countRoots(upTo(50_000), 2) % prime).toBe(last);
});

test("the limit is on cycles, and does not apply when there is no root", () => {
  expect(() => countRoots(upTo(50_001), 2)).toThrow(
    "expected at most 50,000 cycles, fixed points included, to count roots; found 50,001",
  );
  expect(countRoots(withCycles([100_001, 100_001]), 2)).toBe(100_002n);
  expect(countRoots(withCycles([2, ...Array(60_000).fill(1)]), 2)).toBe(0n);
});

test("an exponent with very many divisors is refused past 7,000 cycles, and only then", () => {
  expect(() => countRoots(upTo(50_000), factorial(400))).toThrow(/at most 7,000 cycles .* found 50,000/);
  const sizes = (count, fits) => Int32Array.from(upTo(count + 1).filter((d) => d > 0 && fits(d)));
  expect(
    planCount(
      7000,
      7141,
      sizes(7000, () => true),
    ).work,
  ).toBeLessThan(MAX_COUNT_WORK);
  // The costliest exponent up to 10^9.
  expect(
    planCount(
      50_000,
      997,
      sizes(50_000, (d) => 931_170_240 % d === 0),
    ).work,
  ).toBeLessThan(MAX_COUNT_WORK);
});
