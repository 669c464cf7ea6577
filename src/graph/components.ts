import { Graph, type GraphInput } from "./internal/graph.js";
import { groupNodes } from "./internal/group-nodes.js";
import type { GraphOptions } from "./internal/options.js";
import { orderedComponents } from "./internal/strong-components.js";

/**
 * The strongly connected components, in an order in which no edge leads to an earlier one. Flattened,
 * they order any graph, cyclic or not, with every node present. O(nodes + edges).
 */
export function components<Node>(graph: GraphInput<Node>, options: GraphOptions<Node> = {}): Node[][] {
  const { nodes, adjacency } = Graph.index(graph, options);
  const { componentOf, count } = orderedComponents(adjacency);
  return groupNodes(nodes, componentOf, count);
}
