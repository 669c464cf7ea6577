/** A binary heap of nodes, lowest priority first. A node may be in it more than once. */
export class NodeHeap {
  size = 0;
  private readonly nodes: Int32Array;
  private readonly priorities: Float64Array;

  constructor(capacity: number) {
    this.nodes = new Int32Array(capacity);
    this.priorities = new Float64Array(capacity);
  }

  /** The lowest priority, or `Infinity` if the heap is empty. */
  get least(): number {
    return this.size > 0 ? this.priorities[0] : Infinity;
  }

  push(node: number, priority: number): void {
    const { nodes, priorities } = this;
    let hole = this.size++;
    for (let parent = (hole - 1) >> 1; hole > 0 && priorities[parent] > priority; parent = (hole - 1) >> 1) {
      nodes[hole] = nodes[parent];
      priorities[hole] = priorities[parent];
      hole = parent;
    }
    nodes[hole] = node;
    priorities[hole] = priority;
  }

  pop(): number {
    const { nodes, priorities } = this;
    const top = nodes[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      nodes[hole] = nodes[child];
      priorities[hole] = priorities[child];
      hole = child;
    }
    nodes[hole] = nodes[last];
    priorities[hole] = priorities[last];
    return top;
  }
}
