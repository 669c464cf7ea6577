import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { allRoots, countRoots, randomRoot } from "../../src/permutation/index.js";
import { drawGroupSizes } from "../../src/permutation/roots/internal/draw-group-sizes.js";
import { expectProportional, expectUniform } from "./chi-square.js";
import { factorial, naivePower, upTo, withCycles } from "./naive.js";

test.each([
  ["the identity on 5 points, k = 6", upTo(5), 6],
  ["fixed points and 3-cycles, k = 4", withCycles([1, 1, 3, 3, 3, 3]), 4],
  ["six swaps, k = -6", withCycles([2, 2, 2, 2, 2, 2]), -6],
  ["the identity on 4 points, k = 0", upTo(4), 0],
])("roots of several kinds are equally likely: %s", (_, p, k) => {
  const roots = Array.from(allRoots(p, k), String);
  const drawn = upTo(Math.max(15 * roots.length, 10_000)).map((seed) => `${randomRoot(p, k, { seed })}`);
  expectUniform(drawn, roots);
});

test("weights that are rounded up by 30% bias nothing", () => {
  // The 66 sixth roots of the identity on 5 points, by the sizes of their cycles.
  const kinds = new Map([
    ["1,1,1,1,1", 1],
    ["1,1,1,2", 10],
    ["1,2,2", 15],
    ["1,1,3", 20],
    ["2,3", 20],
  ]);
  const random = new Random(1);
  const drawn = upTo(20_000).map(() => `${drawGroupSizes(5, 1, Int32Array.of(1, 2, 3), random, 1.3).sort()}`);
  expectProportional(drawn, kinds);
});

test("group sizes keep their odds where the counts are far past the range of a double", () => {
  // The first point is fixed in as many roots as the other points have by themselves.
  const [n, k] = [400, 2 * 199];
  const ways = (size) => (factorial(n - 1) / factorial(n - size)) * countRoots(upTo(n - size), k);
  const sizes = [1, 2, 199, 398];
  const odds = sizes.map((size) => Number((ways(size) * 10n ** 9n) / countRoots(upTo(n), k)));
  const random = new Random(2);
  const drawn = upTo(4000).map(() => drawGroupSizes(n, 1, Int32Array.from(sizes), random)[0]);
  const large = drawn.map((size) => (size < 199 ? "small" : size));
  expectProportional(
    large,
    new Map([
      ["small", odds[0] + odds[1]],
      [199, odds[2]],
      [398, odds[3]],
    ]),
  );
});

test("a seed repeats the root, and no seed varies it", () => {
  expect(randomRoot(upTo(60), 6, { seed: 5 })).toEqual(randomRoot(upTo(60), 6, { seed: 5 }));
  expect(randomRoot(upTo(60), 6)).not.toEqual(randomRoot(upTo(60), 6));
});

test.each([2, 25_013, 735_134_400])("it draws from the identity on 50,000 points, for k = %i", (k) => {
  const found = randomRoot(upTo(50_000), k, { seed: 1 });
  expect(found.filter((image, point) => image !== point).length).toBeGreaterThan(25_000);
  expect(naivePower(found, k).every((image, point) => image === point)).toBe(true);
});

test("work past the limits is refused", () => {
  expect(() => randomRoot(upTo(1_000_001), 2)).toThrow(/at most 1,000,000 cycles.* found 1,000,001/);
  expect(() => randomRoot(upTo(500_000), factorial(400))).toThrow(/at most 50,000 cycles.* found 500,000/);
});
