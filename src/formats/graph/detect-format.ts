import { InputError } from "../../base/input-error.js";
import {
  commonSeparator,
  findLayout,
  firstRows,
  isComment,
  type Row,
  roughCells,
  SPACES,
} from "./table/layout.js";

export type Format = "pairs" | "table" | "json" | "dot" | "gedcom";

const EXTENSIONS: readonly (readonly [RegExp, Format])[] = [
  [/\.pairs$/i, "pairs"],
  [/\.(csv|tsv|tab)$/i, "table"],
  [/\.json[cl]?$/i, "json"],
  [/\.(dot|gv)$/i, "dot"],
  [/\.ged(com)?$/i, "gedcom"],
];

/** How files begin that are not ours to read, with each byte taken for a character. */
const FOREIGN: readonly (readonly [string, string])[] = [
  ["PK\x03\x04", "a workbook or a zip archive; save the sheet as CSV, or unpack the archive"],
  ["\xd0\xcf\x11\xe0", "an Office document; save the sheet as CSV"],
  ["\x1f\x8b", "gzip data; pipe it through gzip -dc"],
  ["```", "a Markdown code fence; remove its two lines"],
  ["<?xml", "XML"],
];

const COMMENTS = /^(?:\s|\/\/.*|#.*|\/\*[\s\S]*?\*\/)*/;
const DOT_START = /^(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{"]+)?\s*(\/\/.*\s*)?\{/i;

/** Refuses a file that any reader would take for a graph of nonsense. `head` is its start, in UTF-8. */
export function refuseForeign(head: Uint8Array): void {
  const start = String.fromCharCode(...head.subarray(0, 64));
  const found = FOREIGN.find(([signature]) => start.startsWith(signature))?.[1];
  if (found) throw new InputError(`expected a graph as text, found ${found}`);
  if (start.split("\0").length > 1 + start.length / 4) {
    const advice = "if it is UTF-16, give --encoding utf-16le or utf-16be";
    throw new InputError(`expected a graph as text, found many zero bytes; ${advice}`);
  }
}

/** `parent child` is a pair of names and no header if it is alone, last, among pairs, or its names recur. */
function isPairLikeHeader(header: Row, rows: readonly Row[]): boolean {
  const words = roughCells(header, SPACES);
  const others = rows.filter((row) => row.text !== header.text).map((row) => roughCells(row, SPACES));
  if (others.length === 0) return words.length % 2 === 0;
  const above = rows.filter((row) => row.line < header.line && !isComment(row.text));
  const isBelowPairs =
    above.length > 0 && above.every((row) => roughCells(row, SPACES).length === words.length);
  if (isBelowPairs && words.length % 2 === 0 && (above.length > 1 || header === rows.at(-1))) return true;
  if (words.length !== 2) return false;
  return (
    isComment(header.text) ||
    others.some((cells) => cells.length === 2 && cells.some((cell) => words.includes(cell)))
  );
}

function isTable(sample: string): boolean {
  const rows = firstRows(sample);
  const layout = findLayout(rows, undefined);
  if (layout?.hasHeader) return !/\s/.test(layout.separator) || !isPairLikeHeader(layout.first, rows);
  const data = rows.filter((row) => !isComment(row.text));
  const widths = data.map((row) => roughCells(row, SPACES).length);
  const separator = commonSeparator(rows);
  // Rows of one width are columns, as are names with spaces between tabs. A comma in f(a,b) is no separator.
  const isGrid = data.length > 2 && widths.slice(1).every((width) => width > 2 && width === widths[1]);
  if (separator === SPACES) return isGrid;
  if (separator === "\t") return widths.some((width) => width > 2);
  const isPairOfCalls = ({ text }: Row, index: number): boolean =>
    widths[index] === 2 && !text.replace(/\(\S*\)|<\S*>|\[\S*\]/g, "").includes(separator);
  return !data.every(isPairOfCalls);
}

/** The format that a file's extension names, or else the one that its start looks like. */
export function detectFormat(path: string, sample: string): Format {
  const named = EXTENSIONS.find(([extension]) => extension.test(path));
  if (named) return named[1];
  if (/^\s*0 +HEAD\s*\n\s*(1 |0 +@)/.test(sample)) return "gedcom";
  const code = sample.replace(COMMENTS, "");
  if (DOT_START.test(code)) return "dot";
  if (/^[[{](?![\w.-]+[\]}]\S*[ \t]+\S)/.test(code)) return "json";
  return isTable(sample) ? "table" : "pairs";
}

/** Where a long start holds one pair a line, a later line with more is a name with spaces, and an error. */
export function pairsPerLine(sample: string): number {
  const lines = sample.split("\n").filter((line) => line.trim() !== "" && !isComment(line));
  const isOneEach =
    lines.length > 40 && lines.slice(0, 40).every((line) => !/\S[ \t]+\S+[ \t]+\S/.test(line));
  return isOneEach ? 1 : Number.POSITIVE_INFINITY;
}
