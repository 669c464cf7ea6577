import { Link } from "./labelled-list.js";

export class Vertex<Node> extends Link {
  readonly successors = new Set<Vertex<Node>>();
  readonly predecessors = new Set<Vertex<Node>>();

  constructor(readonly node: Node) {
    super();
  }
}

export const FORWARD = 1;
export const BACKWARD = -1;

/** A search along the edges or against them, one edge a step, always from the nearest vertex in the order. */
export class OrderedSearch<Node> {
  /** The vertices whose edges have all been followed, nearest first. */
  readonly finished: Vertex<Node>[] = [];
  private readonly cameFrom = new Map<Vertex<Node>, Vertex<Node> | undefined>();
  /** A binary heap of the vertices that are reached and not finished. */
  private readonly heap: Vertex<Node>[] = [];
  /** What is left of the current vertex's edges. They lead away, so it stays on top of the heap. */
  private edges: Iterator<Vertex<Node>, undefined> | undefined;

  constructor(
    origin: Vertex<Node>,
    private readonly direction: typeof FORWARD | typeof BACKWARD,
  ) {
    this.cameFrom.set(origin, undefined);
    this.heap.push(origin);
  }

  /** The nearest unfinished vertex. */
  get current(): Vertex<Node> | undefined {
    return this.heap[0];
  }

  /** Follows an edge of `current`, or finishes it. Returns the vertex reached if `other` has been there. */
  step(other: OrderedSearch<Node>): Vertex<Node> | undefined {
    const [from] = this.heap;
    this.edges ??= (this.direction === FORWARD ? from.successors : from.predecessors).values();
    const reached = this.edges.next().value;
    if (!reached) {
      this.edges = undefined;
      this.finished.push(from);
      this.removeTop();
    } else if (!this.cameFrom.has(reached)) {
      this.cameFrom.set(reached, from);
      this.insert(reached);
    }
    return reached && other.cameFrom.has(reached) ? reached : undefined;
  }

  /** The nodes from a reached vertex back to the origin. */
  trail(end: Vertex<Node>): Node[] {
    const nodes: Node[] = [];
    for (let at: Vertex<Node> | undefined = end; at; at = this.cameFrom.get(at)) nodes.push(at.node);
    return nodes;
  }

  private isNearer(a: Vertex<Node>, b: Vertex<Node>): boolean {
    return (a.label - b.label) * this.direction < 0;
  }

  private insert(vertex: Vertex<Node>): void {
    const { heap } = this;
    let hole = heap.length;
    for (; hole > 0 && this.isNearer(vertex, heap[(hole - 1) >> 1]); hole = (hole - 1) >> 1) {
      heap[hole] = heap[(hole - 1) >> 1];
    }
    heap[hole] = vertex;
  }

  private removeTop(): void {
    const { heap } = this;
    const last = heap[heap.length - 1];
    let hole = 0;
    for (let child = 1; child < heap.length - 1; child = 2 * hole + 1) {
      if (this.isNearer(heap[child + 1], heap[child])) child++;
      if (!this.isNearer(heap[child], last)) break;
      heap[hole] = heap[child];
      hole = child;
    }
    heap[hole] = last;
    heap.pop();
  }
}
