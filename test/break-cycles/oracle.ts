// What an answer must satisfy, worked out with no code of the engine.
import { expect } from "vitest";

/** The least weight of backward edges over all orders, by subsets. Edges are distinct [from, to, weight]. */
export function leastCost(nodeCount, edges) {
  const best = new Float64Array(2 ** nodeCount).fill(Infinity);
  const leaving = Array.from({ length: nodeCount }, (_, node) => edges.filter(([from]) => from === node));
  best[0] = 0;
  for (let placed = 0; placed < best.length; placed++) {
    for (let node = 0; node < nodeCount; node++) {
      const next = placed | (1 << node);
      if (next === placed) continue;
      let cost = best[placed];
      for (const edge of leaving[node]) if (next & (1 << edge[1])) cost += edge[2];
      if (cost < best[next]) best[next] = cost;
    }
  }
  return best[best.length - 1];
}

export function toProblem(nodeCount, edges) {
  return {
    nodeCount,
    from: edges.map((edge) => edge[0]),
    to: edges.map((edge) => edge[1]),
    weights: edges.map((edge) => (edge[2] === Infinity ? 1 : edge[2])),
    kept: edges.map((edge) => edge[2] === Infinity),
  };
}

/** The number of edges on a shortest path from `source` to each node that it reaches. */
export function distances(successors, source) {
  const distance = new Map([[source, 0]]);
  for (const [node, steps] of distance) {
    for (const next of successors[node]) if (!distance.has(next)) distance.set(next, steps + 1);
  }
  return distance;
}

export function successorsWithout(nodeCount, edges, cut) {
  const isCut = new Set(cut);
  const successors = Array.from({ length: nodeCount }, () => []);
  for (const [edge, [from, to]] of edges.entries()) if (!isCut.has(edge)) successors[from].push(to);
  return successors;
}

/** Checks an answer, finished or not, against the true minimum if that is given. */
export function expectSound(nodeCount, edges, found, least) {
  const faults = [];
  const placeOf = new Map(Array.from(found.order, (node, place) => [node, place]));
  const successors = successorsWithout(nodeCount, edges, found.edges);
  if (placeOf.size !== nodeCount || found.order.length !== nodeCount) faults.push("the order lacks a node");
  if (successors.some((row, from) => row.some((to) => !(placeOf.get(from) < placeOf.get(to))))) {
    faults.push("an edge that remains points back");
  }
  let cost = 0;
  for (const edge of found.edges) {
    const [from, to, weight] = edges[edge];
    cost += weight;
    if (!distances(successors, to).has(from)) faults.push(`edge ${edge} can be put back`);
  }
  // Sums of whole numbers are exact; others are promised to nine digits.
  const slack = Number.isSafeInteger(cost) && Number.isSafeInteger(least ?? 0) ? 0 : found.cost * 1e-9;
  if (!(Math.abs(cost - found.cost) <= slack)) faults.push(`the edges weigh ${cost}`);
  if (found.optimal !== (found.lowerBound === found.cost)) faults.push("optimal disagrees with the bound");
  if (!(found.lowerBound <= (least ?? cost) + slack)) faults.push(`the bound passes the minimum, ${least}`);
  if (faults.length > 0) expect.fail(`${faults}: ${JSON.stringify({ edges, ...found })}`);
}

/** Distinct edges with no loop, weighed by `weigh`. */
export function randomEdges(random, nodeCount, edgeCount, weigh = () => 1) {
  const edges = new Map();
  while (edges.size < edgeCount) {
    const [from, to] = [random.below(nodeCount), random.below(nodeCount)];
    if (from !== to) edges.set(from * nodeCount + to, [from, to, weigh()]);
  }
  return [...edges.values()];
}
