import { describe, expect, test } from "vitest";
import { balanceSteps } from "../../src/balance/index.js";
import { search } from "../../src/balance/search.js";
import { blockSize } from "../../src/balance/strategy.js";
import { InputError } from "../../src/base/input-error.js";
import { Random } from "../../src/base/random.js";
import { cutting, leastRead, provenBound } from "./bound.js";
import { againstShuffle, allStrings, assertCertified, inversionsOf, play, runsOf } from "./support.js";

const randomString = (n, seed) => new Random(seed).shuffle(runsOf(n, n));

/**
 * Makes the solver read both blocks. One is all fours but for a seven that is read last. Every other
 * stretch is barely poor and yields its fours first, so the sevens that must close the line come late.
 */
function needsBothBlocks(n) {
  const [rich, ...poor] = cutting(n).stretches.toSorted((a, b) => b.positions.length - a.positions.length);
  const fours = poor.map(({ positions }) => (positions.length - 1) >> 1);
  let excess = fours.reduce((sum, count) => sum + count, rich.positions.length - 1) - n;
  for (let index = 0; excess > 0; index++, excess--) fours[index % 30]--;
  const pattern = new Uint8Array(2 * n).fill(7).fill(4, rich.start + 1, rich.start + rich.positions.length);
  poor.forEach(({ start, positions }, index) => {
    pattern.fill(4, start + positions.length - fours[index], start + positions.length);
  });
  return againstShuffle(pattern);
}

describe("the answer is certified", () => {
  test("on every string with n ≤ 7", () => {
    for (let n = 1; n <= 7; n++) {
      const { total } = provenBound(n);
      for (const hidden of allStrings(n)) expect(play(hidden)).toBeLessThanOrEqual(total);
    }
  });

  test("at every n up to 300, and at a spread above", () => {
    const spread = Array.from({ length: 40 }, (_, index) => 301 + 241 * index);
    for (const n of [...Array.from({ length: 300 }, (_, index) => index + 1), ...spread, 4096, 8192, 9999]) {
      const { total } = provenBound(n);
      for (const hidden of [randomString(n, n), againstShuffle(runsOf(n, 1)), againstShuffle(runsOf(n, n))]) {
        expect(play(hidden), `n = ${n}`).toBeLessThanOrEqual(total);
      }
    }
  });

  test("far past the contest's bound", () => {
    expect(play(randomString(100_000, 1))).toBeLessThanOrEqual(200);
  });
});

describe("at n = 10,000", () => {
  const n = 10_000;
  const patterns = [n, 1, 2, 7, 71, 202, 404, 1000].flatMap((run) => [
    runsOf(n, run),
    runsOf(n, run).reverse(),
  ]);

  test("100 sorted, reversed, alternating, long-run and random strings take 38 queries on average, 56 at most", () => {
    const random = Array.from({ length: 100 - patterns.length }, (_, seed) => randomString(n, seed + 1));
    const counts = [...patterns, ...random].map((hidden) => play(hidden));
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThanOrEqual(38);
    expect(Math.max(...counts)).toBeLessThanOrEqual(56);
  });

  test("strings built against the shuffle are harder, and stay within the proven bound", () => {
    const counts = [...patterns.map(againstShuffle), needsBothBlocks(n)].map((hidden) => play(hidden));
    expect(Math.max(...counts)).toBeGreaterThan(56);
    expect(Math.max(...counts)).toBeLessThanOrEqual(provenBound(n).total);
  });
});

describe("the proven bound", () => {
  test("is as the docs give it: 93 at most, over every n up to 10,000", () => {
    const totals = Array.from({ length: 10_000 }, (_, index) => provenBound(index + 1).total);
    expect(Math.max(...totals)).toBe(93);
    expect([1, 8, 40, 64, 128, 512].map((singles) => leastRead(10_000, singles))).toEqual([
      7, 10, 11, 12, 13, 14,
    ]);
    expect([10, 100, 1000, 10_000].map((n) => Object.values(provenBound(n)))).toEqual([
      [2, 8, 11],
      [4, 14, 19],
      [10, 28, 39],
      [28, 64, 93],
    ]);
  });

  test("promises no more characters a query than the engine reads", () => {
    for (const n of [5, 20, 77, 300, 1500, 4100, 10_000]) {
      const hidden = againstShuffle(runsOf(n, 1));
      const steps = search(n);
      const firstReading = cutting(n).queries + 1;
      for (let step = steps.next(), index = 0; !step.done; index++) {
        const { query, groups, pieces } = step.value;
        if (index >= firstReading) {
          const sizes = groups.map(({ positions }) => positions.length);
          const source = groups.find(({ positions }) => positions.includes(pieces[0][0]));
          const promised = leastRead(n, sizes.filter((size) => size === 1).length);
          expect(Math.max(...sizes)).toBeLessThanOrEqual(blockSize(2 * n));
          expect(pieces.length).toBeGreaterThanOrEqual(Math.min(promised, source.positions.length - 1));
        }
        step = steps.next(inversionsOf(hidden, query));
      }
    }
  });
});

describe("replies", () => {
  /** Sends `replies` to a fresh run and returns its last step. */
  function replay(n, replies) {
    const steps = balanceSteps(n);
    return replies.reduce((_, reply) => steps.next(reply), steps.next());
  }

  test("are refused exactly when no string could give them, and an answer fits every string that could", () => {
    function explore(n, replies, candidates) {
      const step = replay(n, replies);
      if (step.done) {
        for (const hidden of candidates) assertCertified(hidden, step.value);
        return;
      }
      for (let reply = 0; reply <= n * n; reply++) {
        const remaining = candidates.filter((hidden) => inversionsOf(hidden, step.value) === reply);
        if (remaining.length > 0) explore(n, [...replies, reply], remaining);
        else expect(() => replay(n, [...replies, reply])).toThrow(/no string gives/);
      }
    }
    for (let n = 1; n <= 5; n++) explore(n, [], allStrings(n));
  });

  test.each([-1, 5, 0.5, Number.NaN, "2", 2n, undefined])("of %s are an error at n = 2", (reply) => {
    expect(() => replay(2, [reply])).toThrow(/expected a whole number from 0 to 4 in reply to query 1/);
  });

  test("that never change end in an error or a certificate, never a loop", () => {
    for (const reply of [0, 1, 12_345, 500_000, 1_000_000]) {
      expect(() => replay(1000, new Array(100).fill(reply))).toThrow(InputError);
    }
  });
});

test.each([0, -1, 1.5, 1_000_001, "3", Number.NaN])("n = %s is refused", (n) => {
  expect(() => balanceSteps(n).next()).toThrow(/expected n to be a whole number from 1 to 1,000,000/);
});
