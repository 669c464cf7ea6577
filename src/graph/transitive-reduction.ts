import { Graph, type GraphInput } from "./internal/graph.js";
import { fullOrder } from "./internal/indexed-graph.js";
import type { GraphOptions } from "./internal/options.js";
import { shortcuts } from "./internal/shortcuts.js";

/**
 * The fewest edges that impose the same order: those that no longer path implies, each once, grouped by
 * their first node. O(nodes · edges / 32) time at worst, and linear memory.
 *
 * @throws {CycleError} if there is no order.
 */
export function transitiveReduction<Node>(
  graph: GraphInput<Node>,
  options: GraphOptions<Node> = {},
): [before: Node, after: Node][] {
  const indexed = Graph.index(graph, options);
  const { nodes, adjacency } = indexed;
  const { start, targets } = adjacency;
  const isShortcut = shortcuts(adjacency, fullOrder(indexed));
  const lastSource = new Int32Array(nodes.length).fill(-1);
  const kept: [Node, Node][] = [];
  for (let node = 0; node < nodes.length; node++) {
    for (let edge = start[node]; edge < start[node + 1]; edge++) {
      if (isShortcut[edge] || lastSource[targets[edge]] === node) continue;
      lastSource[targets[edge]] = node;
      kept.push([nodes[node], nodes[targets[edge]]]);
    }
  }
  return kept;
}
