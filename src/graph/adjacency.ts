/**
 * A digraph on the nodes 0 … n − 1, in compressed rows: the successors of `node` are
 * `targets[start[node]]` up to, and not including, `targets[start[node + 1]]`.
 */
export interface Adjacency {
  readonly start: Int32Array;
  readonly targets: Int32Array;
}

/** Groups the edges `from[i] → to[i]` by source, each row in input order. O(nodes + edges). */
export function buildAdjacency(nodeCount: number, from: ArrayLike<number>, to: ArrayLike<number>): Adjacency {
  const start = new Int32Array(nodeCount + 1);
  for (let edge = 0; edge < from.length; edge++) start[from[edge]]++;
  for (let node = 0; node < nodeCount; node++) start[node + 1] += start[node];
  const targets = new Int32Array(from.length);
  for (let edge = from.length - 1; edge >= 0; edge--) targets[--start[from[edge]]] = to[edge];
  return { start, targets };
}

export function countNodes(graph: Adjacency): number {
  return graph.start.length - 1;
}

/** How many edges end at each node. */
export function inDegrees(graph: Adjacency): Int32Array {
  const { targets } = graph;
  const degrees = new Int32Array(countNodes(graph));
  for (let edge = 0; edge < targets.length; edge++) degrees[targets[edge]]++;
  return degrees;
}

/** The same graph with every edge turned round, each row in rising order. O(nodes + edges). */
export function reverseAdjacency(graph: Adjacency): Adjacency {
  const { start, targets } = graph;
  const nodeCount = countNodes(graph);
  const sources = new Int32Array(targets.length);
  for (let node = 0; node < nodeCount; node++) {
    for (let edge = start[node]; edge < start[node + 1]; edge++) sources[edge] = node;
  }
  return buildAdjacency(nodeCount, targets, sources);
}
