import { expect } from "vitest";

/** Pearson's test at the 0.1% level, that each outcome of `weights` was drawn in proportion to its weight. */
export function expectProportional(drawn, weights) {
  const tally = new Map();
  for (const outcome of drawn) tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  expect([...tally.keys()].sort()).toEqual([...weights.keys()].sort());
  const total = [...weights.values()].reduce((sum, weight) => sum + weight);
  let statistic = 0;
  for (const [outcome, weight] of weights) {
    const expected = (drawn.length * weight) / total;
    statistic += (tally.get(outcome) - expected) ** 2 / expected;
  }
  // The Wilson–Hilferty approximation of the quantile.
  const freedom = weights.size - 1;
  const spread = 2 / (9 * freedom);
  expect(statistic).toBeLessThan(freedom * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3);
}

export function expectUniform(drawn, outcomes) {
  expectProportional(drawn, new Map(outcomes.map((outcome) => [outcome, 1])));
}
