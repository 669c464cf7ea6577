import { Graph, type GraphInput } from "./internal/graph.js";
import { knownIndex, nodesAt } from "./internal/indexed-graph.js";
import type { GraphOptions } from "./internal/options.js";
import { shortestChain } from "./internal/shortest-chain.js";

/**
 * A path with the fewest edges from `before` to `after`, both included, which shows why the one must
 * precede the other; `undefined` if there is none. Cycles are allowed. O(nodes + edges).
 */
export function shortestPath<Node>(
  graph: GraphInput<Node>,
  before: NoInfer<Node>,
  after: NoInfer<Node>,
  options: GraphOptions<Node> = {},
): Node[] | undefined {
  const indexed = Graph.index(graph, options);
  const path = shortestChain(indexed.adjacency, knownIndex(indexed, before), knownIndex(indexed, after));
  return path && nodesAt(indexed, path);
}
