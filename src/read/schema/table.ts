import { FaultError } from "../../text/fault.js";
import { SCHEMA_WORDING } from "./faults.js";

/** A name in a list that needs no splitting, as JSON has them. Empty for a value that is no name. */
export interface Entry {
  readonly text: string;
  readonly line: number;
}

export type Cell = string | Iterable<Entry>;

export interface Row {
  /** By column. A short row lacks the last. */
  readonly cells: readonly (Cell | undefined)[];
  readonly line: number;
  readonly lastLine: number;
}

/** Rows under headings, whatever syntax they came in. */
export interface Table {
  /** Where the file has none, the numbers from 1. */
  readonly headings: readonly string[];
  readonly hasHeadings: boolean;
  /** The line of the headings, or else of the first row. */
  readonly line: number;
  /** Objects have exact names, both keys of an edge, and their parents without a row after all the rows. */
  readonly isObjects: boolean;
  /** The keys under which objects hold their subtasks, which are rows too. */
  readonly outlines?: ReadonlySet<string>;
  /** The last column, if its lists may go on into further cells. `rows` gives them as lines of that cell. */
  readonly spill?: number;
  /** What to write for nobody, where a cell cannot be empty. */
  readonly blank?: string;
  /** About how many rows there are. It only saves time. */
  readonly rowCount?: number;
  /** The rows, anew at each call, so that none need be kept. */
  rows(): Iterable<Row>;
}

/** A cell's text; empty for a list. */
export function textAt({ cells }: Row, column: number | undefined): string {
  const cell = column === undefined ? undefined : cells[column];
  return typeof cell === "string" ? cell : "";
}

/** A cell's text, or the names in its list. */
export function textsAt({ cells }: Row, column: number): string[] {
  const cell = cells[column] ?? "";
  return typeof cell === "string" ? [cell] : Array.from(cell, ({ text }) => text);
}

/** The text of a cell that must not be a list. */
export function nameAt({ headings }: Table, row: Row, column: number): string {
  const cell = row.cells[column] ?? "";
  if (typeof cell === "string") return cell;
  throw new FaultError(SCHEMA_WORDING, { kind: "not-a-name", heading: headings[column] }, row);
}

const SAMPLE_ROWS = 2000;
const SAMPLE_CHARACTERS = 1 << 20;

export function firstRows<Own extends Row>(all: Iterable<Own>): Own[] {
  const rows: Own[] = [];
  let characters = 0;
  for (const row of all) {
    for (const cell of row.cells) characters += typeof cell === "string" ? cell.length + 1 : 1;
    if (rows.push(row) === SAMPLE_ROWS || characters > SAMPLE_CHARACTERS) break;
  }
  return rows;
}
