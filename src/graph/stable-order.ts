import { type Adjacency, countNodes, inDegrees } from "./adjacency.js";
import { IndexQueue } from "./index-queue.js";

/**
 * Kahn's algorithm, always taking the least ready node: the lexicographically first topological order.
 * Nodes on a cycle or after one are left out, so a short result means a cycle.
 * O(edges + nodes · log₃₂ nodes) time and 8 bytes a node.
 */
export function stableOrder(graph: Adjacency): Int32Array {
  const { start, targets } = graph;
  const nodeCount = countNodes(graph);
  const waitingFor = inDegrees(graph);
  const ready = new IndexQueue(nodeCount);
  for (let node = 0; node < nodeCount; node++) if (waitingFor[node] === 0) ready.add(node);

  const order = new Int32Array(nodeCount);
  let placed = 0;
  while (!ready.isEmpty()) {
    const node = ready.takeLeast();
    order[placed++] = node;
    for (let edge = start[node], end = start[node + 1]; edge < end; edge++) {
      if (--waitingFor[targets[edge]] === 0) ready.add(targets[edge]);
    }
  }
  return placed === nodeCount ? order : order.subarray(0, placed);
}
