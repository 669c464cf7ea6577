import { type Adjacency, countNodes } from "./adjacency.js";

/** 1 for each of `starts` and for each node that a path leads to from one; else 0. O(nodes + edges). */
export function reachable(graph: Adjacency, starts: Iterable<number>): Uint8Array {
  const { start, targets } = graph;
  const reached = new Uint8Array(countNodes(graph));
  const queue = new Int32Array(reached.length);
  let tail = 0;
  const reach = (node: number): void => {
    if (reached[node] === 0) queue[tail++] = node;
    reached[node] = 1;
  };
  for (const node of starts) reach(node);
  for (let head = 0; head < tail; head++) {
    const node = queue[head];
    for (let edge = start[node]; edge < start[node + 1]; edge++) reach(targets[edge]);
  }
  return reached;
}
