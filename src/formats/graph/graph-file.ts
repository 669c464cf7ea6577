import { IntList } from "../../base/int-list.js";
import { NameTable } from "./names/name-table.js";

/** Where the rows of a table lie in its file. A row takes the blank lines and comments above it along. */
export interface Rows {
  readonly headerLines: number;
  readonly lastLines: readonly number[];
  /** The node whose place in the order is the row's place. */
  readonly owners: readonly number[];
}

/** Something that a reader decided and that its user should know. */
export interface Note {
  readonly message: string;
  readonly line?: number;
}

/** What every reader makes of a file: named nodes in the order first seen, and `from[i]` before `to[i]`. */
export class GraphFile {
  readonly names = new NameTable();
  readonly from = new IntList();
  readonly to = new IntList();
  /** What people call a node, where the file says. */
  readonly labels = new Map<number, string>();
  readonly notes: Note[] = [];
  rows: Rows | undefined;

  // Most files have one edge a line, so only the edges where line − edge changes are kept.
  private readonly runStarts = new IntList();
  private readonly runShifts = new IntList();
  private shift = 2 ** 30;

  /** `line` counts from 1; 0 when it is unknown. */
  addEdge(before: number, after: number, line: number): void {
    const edge = this.from.length;
    if (line - edge !== this.shift) {
      this.shift = line - edge;
      this.runStarts.push(edge);
      this.runShifts.push(this.shift);
    }
    this.from.push(before);
    this.to.push(after);
  }

  /** The line that `addEdge` was given. O(log edges). */
  lineOf(edge: number): number {
    let low = 0;
    for (let high = this.runStarts.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.runStarts.values[middle] <= edge) low = middle;
      else high = middle - 1;
    }
    return edge + this.runShifts.values[low];
  }
}
