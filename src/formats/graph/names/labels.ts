import { IntList } from "../../../base/int-list.js";
import { NameTable } from "./name-table.js";

/** What people call the nodes. Like a `Map`, but packed outside the heap, since a file may have millions. */
export class Labels {
  /** How many nodes have one. */
  size = 0;
  private readonly texts = new NameTable();
  /** Each node's text plus 1, or 0. */
  private readonly textOf = new IntList();

  set(node: number, label: string): void {
    if (!this.has(node)) this.size++;
    while (this.textOf.length <= node) this.textOf.push(0);
    this.textOf.values[node] = this.texts.intern(label) + 1;
  }

  has(node: number): boolean {
    return node < this.textOf.length && this.textOf.values[node] > 0;
  }

  get(node: number): string | undefined {
    return this.has(node) ? this.texts.text(this.textOf.values[node] - 1) : undefined;
  }

  *[Symbol.iterator](): Generator<[node: number, label: string]> {
    for (let node = 0; node < this.textOf.length; node++) {
      const label = this.get(node);
      if (label !== undefined) yield [node, label];
    }
  }
}
