import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { allRoots, countRoots, randomRoot, root, whyNoRoot } from "../../src/permutation/index.js";
import { factorial, naiveCycles, naivePower, renamed, SMALL, upTo, withCycles } from "./naive.js";

const EXPONENTS = [
  ...upTo(13),
  -1,
  -2,
  -6,
  420,
  2 ** 29,
  999_999_937,
  10 ** 9,
  2 ** 53 - 1,
  6n ** 60n,
  10n ** 999n,
];

/** Each k-th power of up to 7 points, with all its roots. Every order here divides 420. */
function rootsByPower(k) {
  const roots = new Map();
  for (const p of SMALL) {
    const key = `${naivePower(p, BigInt(k) % 420n)}`;
    if (!roots.has(key)) roots.set(key, []);
    roots.get(key).push(`${p}`);
  }
  return roots;
}

function isTrueReason(p, { length, count, multipleOf }) {
  const fits = multipleOf !== 0n && BigInt(count) % multipleOf === 0n;
  return !fits && naiveCycles(p).filter((cycle) => cycle.length === length).length === count;
}

test.each(EXPONENTS.map((k) => [`${k}`.slice(0, 20), k]))(
  "every question about roots agrees with brute force up to 7 points, for k = %s",
  (_, k) => {
    const table = rootsByPower(k);
    const faults = SMALL.flatMap((p, seed) => {
      const roots = table.get(`${p}`) ?? [];
      const isRight = (found) => (found ? roots.includes(`${found}`) : roots.length === 0);
      const reason = whyNoRoot(p, k);
      const verdicts = {
        root: isRight(root(p, k)),
        randomRoot: isRight(randomRoot(p, k, { seed })),
        countRoots: countRoots(p, k) === BigInt(roots.length),
        allRoots: Array.from(allRoots(p, k), String).sort().join("|") === roots.sort().join("|"),
        whyNoRoot: roots.length > 0 ? reason === undefined : isTrueReason(p, reason),
      };
      return Object.keys(verdicts).flatMap((name) => (verdicts[name] ? [] : `${name} of [${p}]`));
    });
    expect(faults).toEqual([]);
  },
);

describe("root", () => {
  test("gives the answers of the contest's samples", () => {
    expect(root([2, 3, 4, 5, 0, 1], 2)).toEqual(Int32Array.of(4, 5, 0, 1, 2, 3));
    expect(root([2, 3, 0, 1], 2)).toEqual(Int32Array.of(1, 2, 3, 0));
  });

  test("joins four swaps into one cycle for k = 4, though gcd(2, 4) is 2", () => {
    expect(naiveCycles(root(withCycles([2, 2, 2, 2]), 4))).toHaveLength(1);
  });

  test("takes the identity as the 0th root of the identity", () => {
    expect(root([0, 1, 2], 0)).toEqual(Int32Array.of(0, 1, 2));
  });

  test("finds a root of any power, as do randomRoot and allRoots", () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 36 }), { maxLength: 30 });
    const smooth = fc
      .array(fc.constantFrom(-1n, 2n, 3n, 5n, 7n))
      .map((all) => all.reduce((a, b) => a * b, 1n));
    const property = fc.property(lengths, fc.oneof(smooth, fc.bigInt()), fc.nat(), (type, k, seed) => {
      const plain = withCycles(type);
      const p = naivePower(renamed(plain, new Random(seed).shuffle(upTo(plain.length))), k);
      const [first, second = first] = allRoots(p, k);
      expect(first).toEqual(root(p, k));
      for (const found of [first, second, randomRoot(p, k, { seed })]) {
        expect(`${naivePower(found, k)}`).toBe(`${p}`);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("handles a million points", () => {
    const p = naivePower(new Random(3).shuffle(upTo(1_000_000)), 12);
    expect(naivePower(root(p, 12), 12).every((image, point) => image === p[point])).toBe(true);
  });
});

describe("whyNoRoot", () => {
  test("names the shortest length at fault, its count, and what that must be a multiple of", () => {
    expect(whyNoRoot(withCycles([4, 2, 3, 2]), 4)).toEqual({ length: 2, count: 2, multipleOf: 4n });
    expect(whyNoRoot(withCycles([6]), -360)).toEqual({ length: 6, count: 1, multipleOf: 72n });
  });

  test("gives a multiple far past the number of points exactly", () => {
    expect(whyNoRoot([1, 2, 3, 0], 536_870_912).multipleOf).toBe(536_870_912n);
    expect(whyNoRoot([1, 0], 3n * 2n ** 100_000n).multipleOf).toBe(2n ** 100_000n);
  });

  test("asks for a multiple of 0 when k is 0", () => {
    expect(whyNoRoot([0, 2, 1], 0)).toEqual({ length: 2, count: 1, multipleOf: 0n });
  });
});

describe("allRoots", () => {
  test("gives the first roots of the identity on a million points without listing the rest", () => {
    const [first, second] = allRoots(upTo(1_000_000), factorial(400));
    expect(first.every((image, point) => image === point)).toBe(true);
    expect(second.filter((image, point) => image !== point)).toHaveLength(2);
  });

  test("lists what countRoots counts, where several lengths each have a choice", () => {
    const p = withCycles([1, 1, 1, 2, 2, 2, 2, 3, 3, 3]);
    const roots = Array.from(allRoots(p, 6));
    expect(roots.filter((found) => `${naivePower(found, 6)}` !== `${p}`)).toEqual([]);
    expect(BigInt(new Set(roots.map(String)).size)).toBe(countRoots(p, 6));
    expect(BigInt(roots.length)).toBe(countRoots(p, 6));
  });

  test("is not disturbed by later changes to its input or its results", () => {
    const p = Int32Array.of(1, 0, 3, 2);
    const roots = allRoots(p, 2);
    p.fill(0);
    roots.next().value.fill(0);
    expect([...roots]).toEqual([Int32Array.of(3, 2, 0, 1)]);
  });
});
