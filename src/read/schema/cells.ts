import { IntList } from "../../base/int-list.js";
import { BATCH, NameTable } from "../../model/names/name-table.js";
import type { Entry, Row, Table } from "./table.js";

export const EMPTY = -1;
/** What `spelling` may change. Composed Latin, Greek and Cyrillic are not among these. */
const UNUSUAL = /[\u0300-\u036f]|[\u00a0\u0590-\u30ff]|^'/;
/** A spreadsheet's guard against a formula. */
const GUARD = /^'(?=[=+@-])/;

/**
 * A table's columns as numbers. Each different text has a node, so a reference that is an id has that id's node, and
 * is never looked at again. Texts that look the same are one: accents may be composed or not, spaces unbreakable.
 */
export class Cells {
  /** By row. */
  readonly lines = new IntList();
  readonly lastLines = new IntList();
  private readonly columns = new Map<number, IntList>();
  /** The entries of each list, as nodes and lines, up to `EMPTY`. A cell below `EMPTY` is the negated offset of one. */
  private readonly lists = new IntList();
  /** The texts that were first seen with their accents apart, by their composed form. */
  private readonly spellings = new Map<string, string>();

  constructor(
    readonly table: Table,
    readonly names = new NameTable(),
  ) {}

  find(text: string): number | undefined {
    return this.names.find(this.spelling(text));
  }

  intern(text: string): number {
    return this.names.intern(this.spelling(text));
  }

  /** A cell for each row. The first call for a column costs a pass over the table, which loads `others` too. */
  column(at: number, others: readonly number[] = []): Int32Array {
    if (!this.columns.has(at))
      this.load([...new Set([at, ...others])].filter((own) => !this.columns.has(own)));
    return (this.columns.get(at) as IntList).view();
  }

  textAt(column: number, row: number): string {
    const cell = this.column(column)[row];
    return cell > EMPTY ? this.names.text(cell) : "";
  }

  /** The names in a cell that is a list. */
  *entries(cell: number): Generator<{ node: number; line: number }> {
    const { values } = this.lists;
    for (let at = EMPTY - cell - 1; values[at] !== EMPTY; at += 2)
      yield { node: values[at], line: values[at + 1] };
  }

  private spelling(text: string): string {
    if (!UNUSUAL.test(text)) return this.spellings.get(text) ?? text;
    const own = this.table.isObjects ? text : text.replaceAll("\u00a0", " ").replace(GUARD, "");
    const composed = own.normalize();
    if (own !== composed && !this.spellings.has(composed) && this.names.find(composed) === undefined)
      this.spellings.set(composed, own);
    return this.spellings.get(composed) ?? composed;
  }

  private load(columns: readonly number[]): void {
    const isFirst = this.columns.size === 0;
    if (isFirst) this.names.expect(this.table.rowCount ?? 0);
    for (const at of columns) this.columns.set(at, new IntList());
    const batch: Row[] = [];
    for (const row of this.table.rows()) {
      if (isFirst) this.lines.push(row.line);
      if (isFirst) this.lastLines.push(row.lastLine);
      if (batch.push(row) === BATCH) this.addRows(batch.splice(0), columns);
    }
    this.addRows(batch, columns);
  }

  private addRows(rows: readonly Row[], columns: readonly number[]): void {
    for (const column of columns) {
      const [list, texts] = [this.columns.get(column) as IntList, [] as string[]];
      for (const { cells } of rows)
        if (typeof cells[column] === "string" && cells[column] !== "") texts.push(cells[column]);
      const isPlain = this.spellings.size === 0 && !texts.some((text) => UNUSUAL.test(text));
      const nodes = isPlain ? this.names.internEach(texts) : texts.map((text) => this.intern(text));
      let next = 0;
      for (const { cells } of rows) {
        const cell = cells[column];
        list.push(!cell ? EMPTY : typeof cell === "string" ? nodes[next++] : this.addList(cell));
      }
    }
  }

  private addList(entries: Iterable<Entry>): number {
    const cell = EMPTY - 1 - this.lists.length;
    for (const { text, line } of entries)
      for (const value of [this.intern(text), line]) this.lists.push(value);
    this.lists.push(EMPTY);
    return cell;
  }
}
