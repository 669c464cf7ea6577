// How the reports show items and edges.

import type { EdgeLines } from "../../../analysis/edge-lines.js";
import { counted, formatThousands, printable } from "../../../base/quote.js";
import type { EdgeKind } from "../../../model/edge-kind.js";
import type { GraphFile } from "../../../model/graph-file.js";
import { describeImports } from "./import-wording.js";

/** Needed because many files, such as `{ "app": ["lib"] }`, write an edge the other way round. */
const LEGEND = "An arrow a -> b says that a comes first: b needs a, or is its child.\n";

const MAX_LINES_SHOWN = 10;
const WIDTH = 100;

/** An item in JSON: its id, or with `--names` its id and name, as in `sort --to json`. */
export type JsonItem = string | { readonly id: string; readonly name: string | null };

export class Wording {
  constructor(
    private readonly file: GraphFile,
    private readonly labelled = false,
  ) {}

  /** Empty among sources, whose edges are told in words. */
  get legend(): string {
    return this.file.sources ? "" : LEGEND;
  }

  get edgeNoun(): string {
    return this.file.sources ? "import" : "edge";
  }

  /** `3 items`; among sources `3 files` or `3 folders`. */
  items(count: number): string {
    return counted(count, this.file.sources?.items ?? "item");
  }

  /** The advice that ends a report of cycles. */
  get repairHint(): string {
    const aim = this.file.sources ? "imports to change" : "edges to remove";
    return `\`ordino graph break-cycles\` finds the fewest ${aim}.\n`;
  }

  readonly item = (node: number): string => {
    const id = this.file.names.text(node);
    const label = this.labelled ? this.file.labels.get(node) : undefined;
    return printable(label ? `${id} (${label})` : id);
  };

  readonly json = (node: number): JsonItem => {
    const id = this.file.names.text(node);
    return this.labelled ? { id, name: this.file.labels.get(node) ?? null } : id;
  };

  /** An edge between two printable names, with no place. */
  pair(before: string, after: string): string {
    return this.file.sources ? `${after} imports ${before}` : `${before} -> ${after}`;
  }

  /** A cycle on one line, from its first edge. Among sources an arrow follows the import. */
  ring(cycle: readonly number[]): string {
    const nodes =
      this.file.sources && cycle.length > 1
        ? [cycle[1], cycle[0], ...cycle.slice(1).reverse()]
        : [...cycle, cycle[0]];
    return nodes.map(this.item).join(" -> ");
  }

  /** `a -> b  (line 3)`, `a -> b  [dev]  (line 3)`, or `b.ts:3 imports a.ts`. */
  edge(before: number, after: number, lines: EdgeLines): string {
    if (this.file.sources) return describeImports(this.file, this.file.sources, lines.edges(before, after));
    const kind = this.file.kindOf(lines.edges(before, after)[0]) ?? "plain";
    const weak = kind === "plain" ? "" : `  [${kind}]`;
    return `${this.item(before)} -> ${this.item(after)}${weak}${this.place(before, after, lines)}`;
  }

  /** No line of GEDCOM states an edge alone: it takes the parent's place in a family, and the child's. */
  private place(before: number, after: number, lines: EdgeLines): string {
    const { families, layout } = this.file;
    if (!families) return onLines(lines.lines(before, after));
    const [parent, child] = layout.direction === "forward" ? [before, after] : [after, before];
    return Array.from(lines.edges(before, after), (edge) => {
      const family = families.familyOf[edge];
      const [above, below] = [
        families.linesOf(family, parent, "parent"),
        families.linesOf(family, child, "child"),
      ];
      return `  (family ${printable(families.idOf(family))}: parent on ${listLines(above)}; child on ${listLines(below)})`;
    }).join("");
  }

  /** `{ before, after, line, kind }` for an edge of the file, by its index. */
  jsonEdge(edge: number): { before: JsonItem; after: JsonItem; line: number | null; kind?: EdgeKind } {
    const { file, json } = this;
    return {
      before: json(file.from.values[edge]),
      after: json(file.to.values[edge]),
      line: (file.sources?.items !== "folder" && file.lineOf(edge)) || null,
      kind: file.kindOf(edge),
    };
  }

  /** The edges along a path, one a line; among sources from its end, so that each import leads to the next. */
  *chain(path: readonly number[], lines: EdgeLines): Generator<string> {
    for (let count = 1; count < path.length; count++) {
      const step = this.file.sources ? path.length - count : count;
      yield `  ${this.edge(path[step - 1], path[step], lines)}\n`;
    }
  }

  cycle(cycle: readonly number[], lines: EdgeLines): Generator<string> {
    return this.chain([...cycle, cycle[0]], lines);
  }

  /** Items with commas between them, on as many indented lines as they need. */
  *list(nodes: Iterable<number>): Generator<string> {
    let line = "";
    for (const node of nodes) {
      const item = this.item(node);
      if (line && line.length + item.length > WIDTH) {
        yield `  ${line},\n`;
        line = "";
      }
      line += line ? `, ${item}` : item;
    }
    yield `  ${line}\n`;
  }
}

function listLines(lines: readonly number[]): string {
  const rest = lines.length - MAX_LINES_SHOWN;
  const shown = lines.slice(0, MAX_LINES_SHOWN).join(", ");
  return `${lines.length > 1 ? "lines" : "line"} ${shown}${rest > 0 ? ` and ${formatThousands(rest)} more` : ""}`;
}

/** `  (line 3)`, `  (lines 3, 8)`, or nothing. */
export function onLines(lines: readonly number[]): string {
  return lines.length > 0 ? `  (${listLines(lines)})` : "";
}

/** A sum of weights without the noise of binary fractions: 0.3, not 0.30000000000000004. */
export function rounded(weight: number): number {
  return Number.isInteger(weight) ? weight : Number(weight.toPrecision(13));
}
