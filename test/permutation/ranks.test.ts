import { expect, test } from "vitest";
import { InputError, randomPermutation, rank, unrank } from "../../src/permutation/index.js";
import { allPermutations } from "../support/permutations.js";
import { factorial, upTo } from "./naive.js";

test.each(upTo(8))("the permutations of %i points have their places in a sorted list", (size) => {
  const sorted = allPermutations(size).map(String).sort();
  expect(sorted.map((_, place) => String(unrank(size, place)))).toEqual(sorted);
  expect(allPermutations(size).every((images) => sorted[Number(rank(images))] === String(images))).toBe(true);
});

test("larger ones agree with Horner's rule, at sizes on both sides of each power of two", () => {
  for (const size of [16, 32, 64, 128, 256, 1024].flatMap((power) => [power - 1, power, power + 1])) {
    const images = randomPermutation(size, { seed: size });
    const smallerAfter = (index) => images.filter((image, at) => at > index && image < images[index]).length;
    const expected = upTo(size).reduce(
      (sum, index) => sum * BigInt(size - index) + BigInt(smallerAfter(index)),
      0n,
    );
    expect([rank(images), unrank(size, expected).join()]).toEqual([expected, images.join()]);
    expect(unrank(size, factorial(size) - 1n).join()).toBe(upTo(size).reverse().join());
  }
});

test("100,000 points survive a round trip", () => {
  const images = randomPermutation(100_000, { seed: 1 });
  expect(unrank(images.length, rank(images)).join()).toBe(images.join());
});

test.each([
  ["a rank from 0 to 3! - 1, found 6", () => unrank(3, 6)],
  ["a rank from 0 to 0! - 1, found 1", () => unrank(0, 1)],
  ["found -1", () => unrank(3, -1n)],
  ["found a larger one", () => unrank(100, factorial(100))],
  ["an integer as the rank, found 0.5", () => unrank(3, 0.5)],
  ["a bigint for a rank past 2^53 - 1", () => unrank(30, 2 ** 53)],
  ["points, found -1", () => unrank(-1, 0)],
  ["at most 1,000,000 points", () => unrank(1_000_001, 0)],
  ["at most 1,000,000 points", () => rank(upTo(1_000_001))],
  ["each image once", () => rank([0, 0])],
])("misuse is an InputError that says: %s", (message, misuse) => {
  expect(misuse).toThrow(InputError);
  expect(misuse).toThrow(message);
});
