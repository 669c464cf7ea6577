// Any even number of words is a list of pairs. These are the signs that the words mean something else.
import { type GraphFile, noteOf } from "../model/graph-file.js";
import { countLineBreaks } from "../text/text.js";
import { AmbiguityError, type Reading } from "./common/ambiguity-error.js";
import { READ_FAULTS } from "./faults.js";
import type { TableStart } from "./schema/find-start.js";
import { edgeColumns, hintsOf } from "./schema/headings.js";
import {
  firstLines,
  isComment,
  type Line,
  recurs,
  roughCells,
  type SampleRow,
  SPACES,
} from "./schema/sample.js";

export interface PairsPlan {
  readonly format: "pairs";
  /** How many pairs a line may hold. When absent, line ends are mere blanks. */
  readonly pairsPerLine?: number;
}

/** After this many lines of one pair each, a line with more holds a name with spaces, and is an error. */
const SETTLED_LINES = 40;

/** A comment other than ours, a quoted name, a target, a list's dash; or anywhere, an arrow or a comment's sign. */
const SIGN =
  /^(?![ \t]*#\s)[ \t]*(?:(#[\p{L}#!=*-]\S*|"\S*|\S+:(?!\S)|[-%](?= ))|.*?(?<!\S)(#|\/\/|[-=]*[<>→←]-*)(?!\S))/mu;
const GO_REQUIREMENT = /^\S+ ([^\s@]+@v\d+\.\d+\.\d\S*|go@\S+|toolchain@\S+)$/;
const FOREIGN_COMMENT = /^\s*(#|%|\/\/)/;

const AS_PAIRS: Reading = { description: "every word is a name", options: { from: "pairs" } };

function ask(
  kind: "pair-or-header" | "pair-or-counts" | "name-or-sign",
  { text, line }: Line,
  readings: readonly Reading[],
  lines: readonly Line[],
): AmbiguityError {
  const rows = lines.map((row) => roughCells(row, SPACES));
  return new AmbiguityError(noteOf(READ_FAULTS, { kind, text }), readings, rows, line);
}

/** The reading that starts at `first`, whose cells are an edge and perhaps its weight. */
function startingAt(first: Line, description: string, delimiter = SPACES): Reading {
  const cells = roughCells(first, delimiter);
  const isPair = delimiter === SPACES && cells.length === 2;
  return {
    description,
    options: { skip: first.line - 1, ...(!isPair && { columns: "1,2" }) },
    edge: [cells[0], cells[1]],
  };
}

function askAboutSigns(sample: string): void {
  const match = SIGN.exec(sample);
  if (!match) return;
  const sign = { text: match[1] ?? match[2], line: countLineBreaks(sample.slice(0, match.index)) + 1 };
  const lines = firstLines(sample);
  const first = lines.find(({ text }) => !FOREIGN_COMMENT.test(text) && !SIGN.test(text));
  const readings = [AS_PAIRS];
  if (sign.text.startsWith('"'))
    readings.unshift({ description: "quotes enclose the names", options: { columns: "1,2" } });
  else if (first && first.line > sign.line) readings.unshift(startingAt(first, "the pairs start below that"));
  throw ask("name-or-sign", sign, readings, lines);
}

/** `parent child` is a pair of names and no header if it is alone, last, among pairs, or its names recur. */
export function isPairLikeHeader({ rows, first }: TableStart): boolean {
  const { cells, line, text } = first;
  const others = rows.filter((row) => row.text !== text);
  const [above, pairs] = [
    others.filter((row) => row.line < line),
    others.filter((row) => row.cells.length === 2),
  ];
  const isBelowPairs = above.length > 0 && above.every((row) => row.cells.length === cells.length);
  if (others.length === 0 || (isBelowPairs && (above.length > 1 || first === rows.at(-1))))
    return cells.length % 2 === 0;
  if (cells.length !== 2) return false;
  if (isComment(text) || recurs(first, pairs)) return true;
  const isTitled = !isBelowPairs || /^\p{Lu}/u.test(above[0].text) || edgeColumns(cells).length > 0;
  if (isTitled || pairs.length < others.length) return false;
  const asTable: Reading = { description: "this is a header under a title", options: { from: "table" } };
  throw ask("pair-or-header", first, [AS_PAIRS, asTable], rows);
}

/** Headings that no list knows: words over numbers, or `gene1 gene2` over other names. */
function standsApart([left, right]: readonly string[], below: readonly SampleRow[]): boolean {
  const names = below.flatMap(({ cells }) => cells);
  if (names.every((name) => /^\d+$/.test(name))) return /^\D/.test(left) && /^\D/.test(right);
  const stem = /^(\D{2,})(?:1 \1[2]|A \1B|_a \1_b)$/.exec(`${left} ${right}`)?.[1];
  return stem !== undefined && !names.some((name) => name.startsWith(stem));
}

function askAboutHeader({ rows, first, header }: TableStart): void {
  const [[top, ...below], { cells }] = [rows, first];
  if (first !== top || cells.length !== 2 || recurs(first, below)) return;
  const description = "it is a header";
  if (header === "hinted") {
    const [left, right] = hintsOf(cells);
    const options =
      !left && right ? { columns: cells.join(right === "after" ? "::" : ":") } : ({ from: "table" } as const);
    throw ask("pair-or-header", first, [{ description, options }, AS_PAIRS], rows);
  }
  if (below.length > 1 && standsApart(cells, below))
    throw ask("pair-or-header", first, [startingAt(below[0], description), AS_PAIRS], rows);
}

/** Many edge lists open with the counts of nodes and edges, on lines shorter than all the others. */
export function askAboutShortCounts({ delimiter, first, rows }: TableStart): void {
  const [top, second, width, ...rest] = rows.map(({ cells }) => cells.length);
  if (!(top < width) || rest.some((own) => own !== width) || (top % 2 === 0 && width % 2 === 0)) return;
  if (!first.cells.every((cell) => /^\d+$/.test(cell))) return;
  const reading = startingAt(rows[second === width ? 1 : 2], "the edges start below the counts", delimiter);
  throw ask("pair-or-counts", first, [reading], rows);
}

/** Contests open a list of pairs with its numbers of nodes and edges, which look like one more pair. */
export function askAboutCounts(sample: string, { names, from, to }: GraphFile): void {
  const lines = firstLines(sample).filter(({ text }) => !isComment(text));
  const [, nodes, edges] = /^\s*(\d+)\s+(\d+)\s*$/.exec(lines[0]?.text ?? "") ?? [];
  if (!nodes || lines.length < 2) return;
  // Equal numbers only declare a name. Neither need be the name of a node.
  const below = from.length - (nodes === edges ? 0 : 1);
  if (below < 2 || Number(edges) !== below || Number(nodes) < names.count - 2) return;
  // A count of edges above that of nodes is no node. Here it is node 1, the second name.
  if (below > Number(nodes) && (from.view().includes(1) || to.view().includes(1, 1))) return;
  throw ask("pair-or-counts", lines[0], [startingAt(lines[1], "they are counts"), AS_PAIRS], lines);
}

/** `go mod graph` lists each module before one that it needs, from the main module, which alone has no version. */
export function isGoModGraph(sample: string): boolean {
  const lines = firstLines(sample);
  return /^[^\s@]+ /.test(lines[0]?.text ?? "") && lines.every(({ text }) => GO_REQUIREMENT.test(text));
}

/** For a text that nothing names as another format. `start` is where a table would start in it. */
export function pairsPlan(sample: string, start: TableStart | undefined): PairsPlan {
  askAboutSigns(sample);
  if (start) askAboutHeader(start);
  const lines = sample.split("\n").filter((line) => line.trim() !== "" && !isComment(line));
  const isOneEach =
    lines.length > SETTLED_LINES &&
    lines.slice(0, SETTLED_LINES).every((line) => !/\S[ \t]+\S+[ \t]+\S/.test(line));
  return { format: "pairs", pairsPerLine: isOneEach ? 1 : Number.POSITIVE_INFINITY };
}
