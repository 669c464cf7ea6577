import { describe, expect, test } from "vitest";
import { identity } from "../../src/base/identity.js";
import { InputError } from "../../src/base/input-error.js";
import * as entry from "../../src/permutation/index.js";

const library = { ...entry };

const WITH_EXPONENT = ["power", "root", "whyNoRoot", "countRoots", "allRoots", "randomRoot"];
const ALONE = ["inverse", "cycles", "cycleType", "order", "sign", "inversions", "formatCycles"];

const CALLS = [
  ...WITH_EXPONENT.map((name) => [name, (p) => library[name](p, 2, { seed: 1 })]),
  ...ALONE.map((name) => [name, (p) => library[name](p)]),
  ...["compose", "discreteLog"].flatMap((name) => [
    [`${name}, on the left,`, (p) => library[name](p, [1, 2, 0])],
    [`${name}, on the right,`, (p) => library[name]([1, 2, 0], p)],
  ]),
];

const NO_PERMUTATIONS = [
  [[0, 2, 2], "expected each image once, found 2 at index 1 and at index 2"],
  [[0, 1, 3], "expected an integer from 0 to 2, found 3 at index 2"],
  [[0, -1, 1], "expected an integer from 0 to 2, found -1 at index 1"],
  [[0, 1.5, 2], "expected an integer from 0 to 2, found 1.5 at index 1"],
  [[0, 2 ** 32 + 1, 2], "expected an integer from 0 to 2, found 4294967297 at index 1"],
  [[Number.NaN, 1, 2], "expected an integer from 0 to 2, found NaN at index 0"],
  [[0, "1", 2], 'expected an integer from 0 to 2, found "1" at index 1'],
  [[0, 1n, 2], "expected an integer from 0 to 2, found 1n at index 1"],
  [new Array(3), "expected an integer from 0 to 2, found undefined at index 0"],
  [
    [2, 3, 1],
    "expected an integer from 0 to 2, found 3 at index 1; the images look numbered from 1, so subtract 1 from each",
  ],
  ["012", 'expected a permutation as an array of images, found "012"'],
  [null, "expected a permutation as an array of images, found null"],
  [new Set([0]), "expected a permutation as an array of images, found an object"],
  [{ length: 1e12 }, "expected from 0 to 50,000,000 points, found 1000000000000"],
];

describe.each(CALLS)("%s", (_, call) => {
  test("names the fault in what is no permutation", () => {
    for (const [bad, message] of NO_PERMUTATIONS) expect(() => call(bad)).toThrow(new InputError(message));
  });

  test("takes any kind of array, and neither changes nor returns it", () => {
    const settle = (result) => (result?.next ? [...result] : result);
    const expected = settle(call(Object.freeze([1, 2, 0])));
    for (const Kind of [Int32Array, Uint8Array, Float64Array]) {
      const p = Kind.of(1, 2, 0);
      const result = settle(call(p));
      expect(result).toEqual(expected);
      expect(result).not.toBe(p);
      expect([...p]).toEqual([1, 2, 0]);
    }
  });
});

test.each(WITH_EXPONENT)("%s never rounds an exponent", (name) => {
  const call = (k) => () => library[name]([0], k);
  expect(call(1.5)).toThrow(new InputError("expected an integer as the exponent, found 1.5"));
  expect(call(2 ** 53)).toThrow("expected a bigint for an exponent past 2^53 - 1, found 9007199254740992");
  for (const k of [Number.NaN, Infinity, "2", undefined, -(2 ** 53)]) expect(call(k)).toThrow(InputError);
});

test.each(["compose", "discreteLog"])("%s refuses permutations of different sizes", (name) => {
  expect(() => library[name]([0], [1, 0])).toThrow("of the same size, found 1 and 2 points");
});

test("bad sizes, seeds, texts and options are refused", () => {
  for (const size of [-1, 1.5, 1e12, "3"]) {
    expect(() => library.randomPermutation(size)).toThrow(InputError);
    expect(() => library.parseCycles("()", { size })).toThrow(InputError);
  }
  expect(() => library.randomPermutation(3, { seed: 0.5 })).toThrow(InputError);
  expect(() => library.randomRoot([0], 2, 42)).toThrow("expected options such as { seed: 1 }, found 42");
  expect(() => library.parseCycles("(0)", 5)).toThrow("expected options such as { size: 5 }, found 5");
  expect(() => library.parseCycles([[0]])).toThrow("expected cycles as a string, found object");
});

test("cycles refuses to make more arrays than a heap holds", () => {
  expect(() => library.cycles(identity(10_000_001))).toThrow("expected at most 10,000,000 cycles");
});
