import type { EdgeList } from "./edge-list.js";
import { Side } from "./side.js";

/**
 * Shortest paths in a changing part of a graph, which starts with no edge. It searches breadth first from
 * both ends, so a path in a large random graph costs about the square root of the graph's size.
 */
export class PathFinder {
  private readonly forward: Side;
  private readonly backward: Side;
  private work = 0;
  /** `search` where the last search came from its source, and `-search` where it came from its target. */
  private readonly seen: Int32Array;
  private readonly cameFrom: Int32Array;
  private search = 0;
  /** The node whose edge led to the other side's ground. */
  private lastFinished = 0;

  /** No edge may ever lead to a lower `key`, so a search skips the nodes that do not lie between its ends. */
  constructor(
    private readonly graph: EdgeList,
    private readonly key: Float64Array = new Float64Array(graph.nodeCount),
  ) {
    this.forward = new Side(graph.nodeCount, graph.from);
    this.backward = new Side(graph.nodeCount, graph.to);
    this.seen = new Int32Array(graph.nodeCount);
    this.cameFrom = new Int32Array(graph.nodeCount);
  }

  add(edge: number): void {
    const { from, to } = this.graph;
    this.forward.add(from[edge], to[edge]);
    this.backward.add(to[edge], from[edge]);
  }

  remove(edge: number): void {
    const { from, to } = this.graph;
    this.forward.remove(from[edge], to[edge]);
    this.backward.remove(to[edge], from[edge]);
  }

  /** How many edges were looked at since the last call. */
  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  /** The nodes of a shortest path, with both ends. */
  find(source: number, target: number): number[] | undefined {
    if (source === target) return [source];
    const { forward, backward, seen, cameFrom, key } = this;
    const search = ++this.search;
    forward.restart(source);
    backward.restart(target);
    seen[source] = search;
    seen[target] = -search;
    cameFrom[source] = cameFrom[target] = -1;
    while (forward.head < forward.tail && backward.head < backward.tail) {
      const isForward = forward.edgesAhead() <= backward.edgesAhead();
      const met = this.advance(
        isForward ? forward : backward,
        isForward ? search : -search,
        key[source],
        key[target],
      );
      if (met < 0) continue;
      const path: number[] = [];
      for (let node = isForward ? this.lastFinished : met; node >= 0; node = cameFrom[node]) path.push(node);
      path.reverse();
      for (let node = isForward ? met : this.lastFinished; node >= 0; node = cameFrom[node]) path.push(node);
      return path;
    }
    return undefined;
  }

  /** Takes one side a level further. Returns the first node that the other side has reached too, or −1. */
  private advance(side: Side, mark: number, low: number, high: number): number {
    const { start, end, neighbours, queue } = side;
    const { seen, cameFrom, key } = this;
    const levelEnd = side.tail;
    let tail = levelEnd;
    for (let head = side.head; head < levelEnd; head++) {
      const node = queue[head];
      const last = end[node];
      this.work += last - start[node] + 1;
      for (let slot = start[node]; slot < last; slot++) {
        const next = neighbours[slot];
        if (key[next] < low || key[next] > high || seen[next] === mark) continue;
        if (seen[next] === -mark) {
          this.lastFinished = node;
          return next;
        }
        seen[next] = mark;
        cameFrom[next] = node;
        queue[tail++] = next;
      }
    }
    side.head = levelEnd;
    side.tail = tail;
    return -1;
  }
}
