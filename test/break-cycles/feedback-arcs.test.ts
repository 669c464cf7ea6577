import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { findFeedbackArcs } from "../../src/break-cycles/internal/feedback-arcs.js";
import { KeptCycleError } from "../../src/break-cycles/kept-cycle-error.js";
import { expectSound, leastCost, randomEdges, toProblem } from "./oracle.js";

async function expectMinimum(nodeCount, edges) {
  const least = leastCost(nodeCount, edges);
  const search = findFeedbackArcs(toProblem(nodeCount, edges), { timeLimitMs: Infinity });
  if (least === Infinity) return expect(search).rejects.toThrow(KeptCycleError);
  const found = await search;
  expectSound(nodeCount, edges, found, least);
  expect(found.optimal, JSON.stringify(edges)).toBe(true);
}

test("random graphs get their minimum", async () => {
  const random = new Random(1);
  for (let round = 0; round < 200; round++) {
    const nodeCount = random.between(5, 10);
    const weigh = () => [0, 1, 1, 1, 2, 0.5, 3, Infinity][random.below(8)];
    await expectMinimum(
      nodeCount,
      randomEdges(random, nodeCount, random.between(nodeCount, 4 * nodeCount), weigh),
    );
  }
});
