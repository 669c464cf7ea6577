import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import * as permutation from "../../src/permutation/index.js";
import { allPermutations } from "../support/permutations.js";
import { expectUniform } from "./chi-square.js";
import { followedBy, naiveCycles, naivePower, renamed, SMALL, upTo, withCycles } from "./naive.js";

const {
  compose,
  cycles,
  cycleType,
  discreteLog,
  inverse,
  inversions,
  order,
  power,
  randomPermutation,
  sign,
} = permutation;

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59];

const naiveInversions = (p) =>
  p.reduce((total, image, index) => total + p.slice(index).filter((later) => later < image).length, 0);

/** p^0, p^1, … up to the last before the identity returns, as text. */
function distinctPowers(p) {
  const powers = [];
  for (let next = upTo(p.length); `${next}` !== powers[0]; next = followedBy(next, p)) powers.push(`${next}`);
  return powers;
}

/** The small permutations on which the two functions differ. */
const disagreements = (actual, expected) => SMALL.filter((p) => `${actual(p)}` !== `${expected(p)}`);

test("the entry exports exactly the documented names", () => {
  const names = `InputError allRoots compose conjugator countRoots cycleType cycles discreteLog formatCycles
    identity inverse inversions isPermutation order parseCycles power randomPermutation randomRoot rank root
    sign unrank whyNoLog whyNoRoot`;
  expect(Object.keys(permutation).sort()).toEqual(names.split(/\s+/));
});

describe("on every permutation of up to 7 points", () => {
  test("compose applies its first argument first", () => {
    expect(compose([1, 0, 2], [0, 2, 1])).toEqual(Int32Array.of(2, 0, 1));
    const others = upTo(8).map((n) => upTo(3).map((seed) => randomPermutation(n, { seed })));
    const each = (multiply) => (p) => others[p.length].map((q) => `${multiply(p, q)} ${multiply(q, p)}`);
    expect(disagreements(each(compose), each(followedBy))).toEqual([]);
  });

  test("inverse undoes it", () => {
    expect(disagreements(inverse, (p) => p.map((_, point) => p.indexOf(point)))).toEqual([]);
  });

  test.each([0, 1, 2, 3, 7, 12, -1, -5, 2 ** 53 - 1, -(3n ** 40n)])("power %s agrees with squaring", (k) => {
    expect(
      disagreements(
        (p) => power(p, k),
        (p) => naivePower(p, k),
      ),
    ).toEqual([]);
  });

  test("cycles start at their least points, in rising order", () => {
    expect(
      disagreements(
        (p) => cycles(p).join("|"),
        (p) => naiveCycles(p).join("|"),
      ),
    ).toEqual([]);
  });

  test("cycleType lists the lengths, longest first", () => {
    const lengths = (p) =>
      naiveCycles(p)
        .map((cycle) => cycle.length)
        .sort((a, b) => b - a);
    expect(disagreements(cycleType, lengths)).toEqual([]);
  });

  test("order counts the distinct powers", () => {
    expect(disagreements(order, (p) => distinctPowers(p).length)).toEqual([]);
  });

  test("inversions counts the pairs out of order, and sign is their parity", () => {
    expect(disagreements(inversions, naiveInversions)).toEqual([]);
    expect(disagreements(sign, (p) => (-1) ** naiveInversions(p))).toEqual([]);
  });

  test("discreteLog finds each power at its least exponent", () => {
    const logs = (p) => distinctPowers(p).map((_, k) => discreteLog(p, naivePower(p, k)));
    expect(disagreements(logs, (p) => upTo(distinctPowers(p).length))).toEqual([]);
  });
});

describe("discreteLog", () => {
  const wrongTargets = (p, targets) => {
    const powers = distinctPowers(p);
    return targets.filter((q) => Number(discreteLog(p, q) ?? -1) !== powers.indexOf(`${q}`));
  };

  test("is right for every pair of up to 5 points, and for every target of each cycle type up to 7", () => {
    const types = new Map(SMALL.map((p) => [p.length <= 5 ? `p${p}` : `${cycleType(p)}`, p]));
    const bySize = upTo(8).map(allPermutations);
    expect([...types.values()].flatMap((p) => wrongTargets(p, bySize[p.length]))).toEqual([]);
  });

  test("joins the turns of lengths that share factors, or finds that they clash", () => {
    const lengths = [4, 6, 9, 10];
    const turned = (turns) =>
      lengths.flatMap((length, index) => {
        const first = lengths.slice(0, index).reduce((sum, earlier) => sum + earlier, 0);
        return upTo(length).map((place) => first + ((place + turns[index]) % length));
      });
    const targets = upTo(4 * 6 * 9 * 10).map((code) =>
      turned([1, 4, 24, 216].map((unit) => (code / unit) | 0)),
    );
    expect(wrongTargets(withCycles(lengths), targets)).toEqual([]);
  });

  test("is exact past 2^53", () => {
    const p = withCycles(PRIMES);
    expect(order(p)).toBe(1_922_760_350_154_212_639_070n);
    for (const k of [2n ** 53n + 1n, 1_922_760_350_154_212_639_069n]) {
      expect(discreteLog(p, naivePower(p, k))).toBe(k);
    }
  });
});

describe("on permutations large enough to be walked in pieces", () => {
  const size = 60_000;
  const names = new Random(1).shuffle(upTo(size));
  const offLandmarks = [...upTo(size).filter((i) => i % 256 === 0), ...names.filter((i) => i % 256 !== 0)];
  const shapes = {
    random: names,
    identity: upTo(size),
    "one cycle in order": withCycles([size]),
    "one shuffled cycle": renamed(withCycles([size]), names),
    swaps: renamed(withCycles(Array(size / 2).fill(2)), names),
    "cycles of 300": renamed(withCycles(Array(200).fill(300)), names),
    "every length": withCycles(upTo(350).map((index) => index + 1)),
    "all landmarks in a row": renamed(withCycles([size]), offLandmarks),
  };

  test.each(Object.keys(shapes))("cycles and power are right for %s", (shape) => {
    const p = shapes[shape];
    expect(cycles(p).join("|")).toBe(naiveCycles(p).join("|"));
    expect(power(p, -1001).join()).toBe(naivePower(p, -1001).join());
  });

  test("cycles are right at the sizes where the pieces begin", () => {
    for (const n of [16_383, 16_384, 16_385, 16_386, 16_639, 16_640, 16_641, 16_897]) {
      const p = randomPermutation(n, { seed: n });
      expect(cycles(p).join("|")).toBe(naiveCycles(p).join("|"));
    }
  });

  test("inversions is right across words of bits, and past 2^32", () => {
    const p = Array.from(randomPermutation(1000, { seed: 2 }));
    expect(inversions(p)).toBe(naiveInversions(p));
    expect(inversions(upTo(200_000).reverse())).toBe(19_999_900_000);
  });
});

describe("randomPermutation", () => {
  test("repeats with a seed and varies without", () => {
    expect(randomPermutation(50, { seed: 7 })).toEqual(randomPermutation(50, { seed: 7 }));
    expect(randomPermutation(50, { seed: 7 })).not.toEqual(randomPermutation(50, { seed: 8 }));
    expect(randomPermutation(50)).not.toEqual(randomPermutation(50));
    expect(randomPermutation(0)).toEqual(new Int32Array(0));
  });

  test("is uniform by a chi-square test", () => {
    const drawn = upTo(24_000).map((seed) => `${randomPermutation(4, { seed })}`);
    expectUniform(drawn, allPermutations(4).map(String));
  });
});
