// With m cycles of length ℓ, let c(m) be the number of ways to interleave them, divided by m! · ℓ^m.
// Then m · ℓ · c(m) is the sum of c(m − d) over the group sizes d, and in a uniform root the first group
// has size d with chance c(m − d) / (m · ℓ · c(m)).
//
// The true values are huge fractions, so floating-point weights stand in for them, each rounded up. The
// chances at a step then sum to a little under 1, and what is left over starts the whole draw again.
// Along a finished draw every weight but the first and last cancels, so the rounding biases nothing.
import type { Random } from "../../../base/random.js";

/** Exceeds the rounding error of a sum of 2^22 terms, yet makes only one step in 2^30 start again. */
const SLACK = 1 + 2 ** -30;

/** 1, 1/2, 1/4, …; the last also stands for all smaller ones, which only rounds up. */
const HALVINGS = /* @__PURE__ */ Float64Array.from({ length: 128 }, (_, at) => 1 / Number(1n << BigInt(at)));

/** Weight i is `fractions[i]` · 2^`exponents[i]`, with the fraction in [1, 2). */
interface Weights {
  readonly fractions: Float64Array;
  readonly exponents: Int32Array;
}

function halved(value: number, times: number): number {
  return value * HALVINGS[Math.min(times, HALVINGS.length - 1)];
}

/** Weights with i · length · weight(i) ≥ the sum of weight(i − size). O(count · sizes). */
function weigh(count: number, length: number, sizes: Int32Array, slack: number): Weights {
  const fractions = new Float64Array(count + 1).fill(1);
  const exponents = new Int32Array(count + 1);
  for (let remaining = 1, fitting = 0; remaining <= count; remaining++) {
    if (sizes[fitting] === remaining) fitting++;
    let sum = 0;
    let exponent = exponents[remaining - 1];
    for (let index = 0; index < fitting; index++) {
      const rest = remaining - sizes[index];
      if (exponents[rest] > exponent) {
        sum = halved(sum, exponents[rest] - exponent);
        exponent = exponents[rest];
      }
      sum += halved(fractions[rest], exponent - exponents[rest]);
    }
    let fraction = (sum * slack) / (remaining * length);
    for (; fraction < 1; fraction *= 2) exponent--;
    for (; fraction >= 2; fraction /= 2) exponent++;
    fractions[remaining] = fraction;
    exponents[remaining] = exponent;
  }
  return { fractions, exponents };
}

/** An exactly uniform integer in [0, bound). */
function bigBelow(bound: bigint, random: Random): bigint {
  const digits = bound.toString(16);
  const firstBound = Number.parseInt(digits[0], 16) + 1;
  for (;;) {
    let drawn = random.below(firstBound).toString(16);
    while (drawn.length < digits.length) drawn += (2 ** 28 + random.below(2 ** 28)).toString(16).slice(1);
    const value = BigInt(`0x${drawn.slice(0, digits.length)}`);
    if (value < bound) return value;
  }
}

/** The next group's size, drawn in exact arithmetic, or 0 when the draw falls in the slack. */
function drawSize(
  weights: Weights,
  remaining: number,
  length: number,
  sizes: Int32Array,
  random: Random,
): number {
  const { fractions, exponents } = weights;
  let lowest = exponents[remaining];
  for (const size of sizes) lowest = Math.min(lowest, exponents[remaining - size]);
  const exactly = (at: number): bigint => BigInt(fractions[at] * 2 ** 52) << BigInt(exponents[at] - lowest);
  let ticket = bigBelow(exactly(remaining) * BigInt(remaining * length), random);
  for (const size of sizes) {
    ticket -= exactly(remaining - size);
    if (ticket < 0n) return size;
  }
  return 0;
}

/**
 * The sizes of the groups, in order, that a uniform root makes of `count` cycles of `length`. `sizes`
 * rise, and the first divides the others and `count`. Any `slack` from the default up is as exact.
 */
export function drawGroupSizes(
  count: number,
  length: number,
  sizes: Int32Array,
  random: Random,
  slack = SLACK,
): Int32Array {
  // Counted in least groups, every remainder can be finished, so no weight is 0.
  const unit = sizes[0];
  const steps = sizes.map((size) => size / unit);
  const weights = weigh(count / unit, length * unit, steps, slack);
  const drawn = new Int32Array(count / unit);
  for (;;) {
    let [remaining, fitting, groups] = [count / unit, steps, 0];
    for (let step = 1; remaining > 0 && step > 0; remaining -= step) {
      while (fitting[fitting.length - 1] > remaining) fitting = fitting.subarray(0, -1);
      step = drawSize(weights, remaining, length * unit, fitting, random);
      drawn[groups++] = step * unit;
    }
    if (remaining === 0) return drawn.subarray(0, groups);
  }
}
