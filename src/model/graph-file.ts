import { identity } from "../base/identity.js";
import { IntList } from "../base/int-list.js";
import { type Fault, type Wording, worded } from "../text/fault.js";
import type { EdgeKind } from "./edge-kind.js";
import type { Layout } from "./layout.js";
import { Labels } from "./names/labels.js";
import { NameTable } from "./names/name-table.js";
import type { FamilyRecords, Pedigree } from "./pedigree.js";
import type { Sources } from "./sources.js";
import type { Weights } from "./weights.js";

export interface RowCells {
  readonly cells: readonly string[];
  readonly line: number;
  readonly lastLine: number;
}

/** Where the rows of a table lie in its file. A row takes the blank lines and comments above it along. */
export interface Rows {
  readonly headerLines: number;
  readonly lastLines: Int32Array;
  /** The node whose place in the order is the row's place. */
  readonly owners: Int32Array;
  /** Whether the graph depends on the order of the rows: by their numbers, or by the levels of an outline. */
  readonly areNumbered: boolean;
  /** Whether the first column holds R's names of the rows. */
  readonly hasRowNames?: boolean;
  /** Every row from a line on, whether or not it is data, with its cells trimmed. */
  readonly cellsFrom: (line: number) => Iterable<RowCells>;
  /** The cells of a new row for a node that has none, one for each column. */
  readonly newCells: (node: number, sex?: string) => string[];
  /** Of a row's `cells`, those that state a cut edge, each with its new text. Absent where a row is an edge. */
  readonly cellsWithout?: (
    row: number,
    cells: readonly string[],
    isCut: (before: number, after: number) => boolean,
  ) => { column: number; text: string }[];
}

/** A fact about the data that its user should know; never a doubt about the reading. */
export interface Note {
  readonly message: string;
  readonly line?: number;
  /** The data behind the message, for other languages to word. */
  readonly fault?: Fault;
}

export function noteOf<Faults extends Fault>(
  wording: Wording<Faults>,
  fault: NoInfer<Faults>,
  line?: number,
): Note {
  return { message: worded(wording, fault), line, fault };
}

/** What every reader makes of a file: named nodes in the order first seen, and `from[i]` before `to[i]`. */
export class GraphFile {
  names = new NameTable();
  from = new IntList();
  to = new IntList();
  /** What people call a node, where the file says. */
  readonly labels = new Labels();
  readonly notes: Note[] = [];
  layout: Layout = { format: "pairs", direction: "forward" };
  rows: Rows | undefined;
  /** Present when the option `weight` was given. */
  weights: Weights | undefined;
  /** Present when the option `pedigree` was given, and items have rows or records of their own. */
  pedigree: Pedigree | undefined;
  /** Present for GEDCOM. */
  families: FamilyRecords | undefined;
  /** Present when the graph was read from source files. */
  sources: Sources | undefined;
  /** The first link with a lag, or of a type other than finish-to-start, as the file spells it. */
  firstTimedLink: { readonly text: string; readonly line: number } | undefined;
  /** The edges that are links of a type other than finish-to-start, each as the file spells it. */
  readonly overlaps = new Map<number, string>();
  /** Where items have rows or records of their own: the nodes that have none, rising. */
  readonly rowless = new IntList();

  // Most files have one edge a line, so only the edges where line − edge changes are kept.
  private readonly runStarts = new IntList();
  private readonly runShifts = new IntList();
  private shift = 2 ** 30;
  /** Empty where edges have no kinds. */
  private readonly kinds: EdgeKind[] = [];
  /** For a `part`: the file as it was read, and the number there of each edge. */
  private origin: { readonly file: GraphFile; readonly edges: Int32Array } | undefined;

  /** `line` counts from 1; 0 when it is unknown. In one file, every edge has a `kind` or none has. */
  addEdge(before: number, after: number, line: number, kind?: EdgeKind): void {
    const edge = this.from.length;
    if (line - edge !== this.shift) {
      this.shift = line - edge;
      this.runStarts.push(edge);
      this.runShifts.push(this.shift);
    }
    this.from.push(before);
    this.to.push(after);
    if (kind) this.kinds.push(kind);
  }

  get hasKinds(): boolean {
    return this.kinds.length > 0 || this.origin !== undefined;
  }

  kindOf(edge: number): EdgeKind | undefined {
    return this.kinds[this.edgeInWhole(edge)];
  }

  /** The file with all its edges. */
  get whole(): GraphFile {
    return this.origin?.file ?? this;
  }

  edgeInWhole(edge: number): number {
    return this.origin ? this.origin.edges[edge] : edge;
  }

  /** The same items with some of the edges, numbered afresh. It shares all else with this file. O(edges). */
  part(isKept: (edge: number) => boolean): GraphFile {
    const kept = identity(this.from.length).filter(isKept);
    if (kept.length === this.from.length) return this;
    const part = Object.assign(new GraphFile(), this, { from: new IntList(), to: new IntList() });
    part.origin = { file: this.whole, edges: kept.map((edge) => this.edgeInWhole(edge)) };
    if (this.weights?.of === "edges") part.weights = this.weights.pick(kept);
    for (const edge of kept) {
      part.from.push(this.from.values[edge]);
      part.to.push(this.to.values[edge]);
    }
    return part;
  }

  /** Obeys `--flip` or `--no-flip`, whichever way the reader took the edges. */
  orient(isFlipped: boolean | undefined): void {
    if (isFlipped === (this.layout.direction === "forward")) this.flip();
  }

  /** Turns every edge round. */
  flip(): void {
    [this.from, this.to] = [this.to, this.from];
    this.layout = { ...this.layout, direction: this.layout.direction === "forward" ? "flipped" : "forward" };
  }

  /** The line that `addEdge` was given. O(log edges). */
  lineOf(edge: number): number {
    if (this.origin) return this.origin.file.lineOf(this.origin.edges[edge]);
    let low = 0;
    for (let high = this.runStarts.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (this.runStarts.values[middle] <= edge) low = middle;
      else high = middle - 1;
    }
    return edge + this.runShifts.values[low];
  }
}
