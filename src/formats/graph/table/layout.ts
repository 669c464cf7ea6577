// A first, rough look at a table: what separates its cells, and where it begins.
import { type ColumnChoice, isColumnNumber, matchChoice, readings } from "../columns.js";

export const SPACES = " ";
const SEPARATORS = ["\t", ",", ";", "|"];

/** A header is looked for on this many lines, within this many characters. */
const HEADER_LINES = 50;
export const SAMPLE_LENGTH = 1 << 16;

/** A line, with the line breaks inside its quoted cells. */
const ROW = /(?:(?<=^|[\n\t,;|])"[^"]*"|[^\n])*\n?/g;

export interface Row {
  /** Where it begins, from 1. */
  readonly line: number;
  readonly text: string;
}

export interface Layout {
  readonly separator: string;
  /** The header, or else the first row of data. */
  readonly first: Row;
  readonly hasHeader: boolean;
}

export function isComment(text: string): boolean {
  return /^\s*#(\s|$)/.test(text);
}

/** The rows that are not blank among the first few of a text whose line ends are `\n`. */
export function firstRows(text: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const [match] of text.slice(0, SAMPLE_LENGTH).matchAll(ROW)) {
    if (/[^\s,;]/.test(match)) rows.push({ line, text: match.replace(/\n$/, "") });
    if (rows.length === HEADER_LINES) break;
    line += match.split("\n").length - 1;
  }
  return rows;
}

export function roughCells({ text }: Row, separator: string): string[] {
  const unquoted = text.replace(/"[^"]*"/g, (cell) => cell.slice(1, -1).replaceAll(separator, "_"));
  if (separator === SPACES)
    return unquoted
      .replace(/^\s*#\s/, "")
      .trim()
      .split(/\s+/);
  return unquoted.split(separator).map((cell) => cell.trim());
}

/** The share of the cells that are headings which we need; 0 when this is no header. */
function headingShare(cells: string[], choice: ColumnChoice | undefined): number {
  if (choice && !choice.entries.every(isColumnNumber)) {
    const isComplete = matchChoice(cells, choice).every((found) => found.length > 0);
    return isComplete ? choice.entries.length / cells.length : 0;
  }
  const [reading] = readings(cells);
  return reading ? (1 + reading.parents.length) / cells.length : 0;
}

/** A title can hold the words of a header, so the best line wins, and its width must recur below it. */
function spacedHeader(rows: readonly Row[], choice: ColumnChoice | undefined): Row | undefined {
  const cells = rows.map((row) => roughCells(row, SPACES));
  const shares = cells.map((own, index) => {
    const share = headingShare(own, choice);
    const fits = cells.some(({ length }, other) => other > index && length === own.length);
    return share === 1 || fits ? share : 0;
  });
  const best = Math.max(...shares);
  return best > 0 ? rows[shares.indexOf(best)] : undefined;
}

/** The separator that most rows of data hold, the first among them. */
export function commonSeparator(rows: readonly Row[]): string {
  const data = rows.filter((row) => !isComment(row.text));
  const holds = (row: Row, separator: string): boolean => roughCells(row, separator).length > 1;
  const isCommon = (separator: string): boolean =>
    data.filter((row) => holds(row, separator)).length * 2 > data.length;
  return SEPARATORS.find(isCommon) ?? SPACES;
}

/** Undefined when there are no rows. Excel's `sep=;` line is a title like any other. */
export function findLayout(rows: readonly Row[], choice: ColumnChoice | undefined): Layout | undefined {
  for (const first of rows) {
    const separator = SEPARATORS.find((candidate) => headingShare(roughCells(first, candidate), choice) > 0);
    if (separator) return { separator, first, hasHeader: true };
  }
  const spaced = spacedHeader(rows, choice);
  if (spaced) return { separator: SPACES, first: spaced, hasHeader: true };
  const first = rows.find(({ text }) => !isComment(text) && !/^sep=.$/i.test(text));
  return first && { separator: commonSeparator(rows), first, hasHeader: false };
}
