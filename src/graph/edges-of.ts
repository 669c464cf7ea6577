import { distinctEdges } from "./internal/edges.js";
import { Graph, type GraphInput } from "./internal/graph.js";
import { namedEdges } from "./internal/named-edges.js";
import type { GraphOptions } from "./internal/options.js";

/** Every edge once, grouped by its first node. Cycles are allowed. O(nodes + edges). */
export function edgesOf<Node>(
  graph: GraphInput<Node>,
  options: GraphOptions<Node> = {},
): [before: Node, after: Node][] {
  const indexed = Graph.index(graph, options);
  return namedEdges(indexed, distinctEdges(indexed.adjacency));
}
