/** One half of a search from both ends: along the edges of a changing graph, or against them. */
export class Side {
  /** The neighbours of `node` are `neighbours[start[node]]` up to, and not including, that at `end[node]`. */
  readonly start: Int32Array;
  readonly end: Int32Array;
  readonly neighbours: Int32Array;
  /** The nodes that the last search reached, nearest first; those before `head` are finished. */
  readonly queue: Int32Array;
  head = 0;
  tail = 0;

  /** Leaves room for every edge, of which `ends` are the near ends. */
  constructor(nodeCount: number, ends: ArrayLike<number>) {
    this.start = new Int32Array(nodeCount + 1);
    for (let edge = 0; edge < ends.length; edge++) this.start[ends[edge] + 1]++;
    for (let node = 0; node < nodeCount; node++) this.start[node + 1] += this.start[node];
    this.end = this.start.slice(0, nodeCount);
    this.neighbours = new Int32Array(ends.length);
    this.queue = new Int32Array(nodeCount);
  }

  add(node: number, neighbour: number): void {
    this.neighbours[this.end[node]++] = neighbour;
  }

  remove(node: number, neighbour: number): void {
    const { neighbours } = this;
    neighbours[neighbours.indexOf(neighbour, this.start[node])] = neighbours[--this.end[node]];
  }

  /** How many edges the unfinished nodes have. */
  edgesAhead(): number {
    const { start, end, queue } = this;
    let count = 0;
    for (let place = this.head; place < this.tail; place++) count += end[queue[place]] - start[queue[place]];
    return count;
  }

  restart(origin: number): void {
    this.queue[0] = origin;
    this.head = 0;
    this.tail = 1;
  }
}
