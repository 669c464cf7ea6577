import { buildAdjacency } from "./adjacency.js";
import { CycleError } from "./cycle-error.js";
import { firstCycle } from "./cycles.js";
import { stableOrder } from "./stable-order.js";

/** Orders the nodes so that every `[before, after]` edge points forward, or throws a `CycleError`. */
export function toposort<Node>(edges: Iterable<readonly Node[]>): Node[] {
  const indexOf = new Map<Node, number>();
  const intern = (node: Node): number => indexOf.get(node) ?? indexOf.set(node, indexOf.size).size - 1;
  const from: number[] = [];
  const to: number[] = [];
  for (const [before, after] of edges) {
    from.push(intern(before));
    to.push(intern(after));
  }
  const nodes = [...indexOf.keys()];
  const graph = buildAdjacency(nodes.length, from, to);
  const order = stableOrder(graph);
  const cycle = order.length < nodes.length && firstCycle(graph);
  if (cycle) throw new CycleError(cycle.map((node) => nodes[node]));
  return Array.from(order, (node) => nodes[node]);
}
