import { describe } from "../base/describe.js";
import type { Adjacency } from "./internal/adjacency.js";
import { checkFunction, unexpected } from "./internal/arguments.js";
import { Graph, type GraphInput } from "./internal/graph.js";
import { fullOrder, nodesAt } from "./internal/indexed-graph.js";
import { type GraphOptions, keyOf } from "./internal/options.js";

export interface CriticalPath<Node> {
  /** From a node with no prerequisite to one that nothing waits for. Empty only if the graph is. */
  readonly path: Node[];
  /** The sum of the weights along it. */
  readonly total: number;
}

/**
 * The path whose nodes weigh most. With durations as weights, `total` is the least time in which
 * everything can be done. O(nodes + edges).
 *
 * @throws {CycleError} if there is no order.
 */
export function criticalPath<Node>(
  graph: GraphInput<Node>,
  weight: (node: Node) => number,
  options: GraphOptions<Node> = {},
): CriticalPath<Node> {
  checkFunction(weight, "the weight");
  const indexed = Graph.index(graph, options);
  const order = fullOrder(indexed);
  const weights = Float64Array.from(indexed.nodes, (node) => {
    const value = weight(node);
    if (Number.isFinite(value) && value >= 0) return value;
    const name = describe(keyOf(node, indexed.key));
    throw unexpected(`a finite number of 0 or more as the weight of ${name}`, value);
  });
  const { path, total } = heaviestPath(indexed.adjacency, order, weights);
  return { path: nodesAt(indexed, path), total };
}

function heaviestPath(graph: Adjacency, order: Int32Array, weights: Float64Array): CriticalPath<number> {
  const { start, targets } = graph;
  // The weight of the heaviest path from each node, and that path's next node.
  const onward = new Float64Array(order.length);
  const next = new Int32Array(order.length).fill(-1);
  let first = -1;
  for (let place = order.length - 1; place >= 0; place--) {
    const node = order[place];
    for (let edge = start[node]; edge < start[node + 1]; edge++) {
      if (next[node] < 0 || onward[targets[edge]] > onward[next[node]]) next[node] = targets[edge];
    }
    onward[node] = weights[node] + (next[node] < 0 ? 0 : onward[next[node]]);
    // A tie goes to the earlier node, so the path takes in prerequisites that weigh nothing.
    if (first < 0 || onward[node] >= onward[first]) first = node;
  }
  const path: number[] = [];
  for (let node = first; node >= 0; node = next[node]) path.push(node);
  return { path, total: first < 0 ? 0 : onward[first] };
}
