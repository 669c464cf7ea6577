import { AcyclicPart } from "./acyclic-part.js";
import type { WeightedGraph } from "./edge-list.js";
import { spareEdges } from "./spare-edges.js";
import type { Steps } from "./steps.js";

/**
 * Takes the edges that point back in `order`, heaviest first, and turns forward each that closes no cycle.
 * Returns an order in which every backward edge closes a cycle with forward ones.
 */
export function* putBack(graph: WeightedGraph, order: Int32Array): Steps<Int32Array> {
  const { from, to, weight } = graph;
  const spare = yield* spareEdges(graph, order);
  if (spare.length === 0) return order;
  const acyclic = new AcyclicPart(graph, order);
  for (const edge of spare.sort((a, b) => weight[b] - weight[a] || a - b))
    yield acyclic.tryToAdd(from[edge], to[edge]);
  return acyclic.order;
}
