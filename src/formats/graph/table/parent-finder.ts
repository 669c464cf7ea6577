import { IntList } from "../../../base/int-list.js";
import { ALWAYS_UNKNOWN } from "../columns.js";
import { NameTable } from "../names/name-table.js";
import { asWholeNumber } from "./whole-number.js";

/** These too mean an unknown parent, unless a row has one as its id. */
const OFTEN_UNKNOWN = /^(#?n\/a|na|<na>|nan|null|none|unknown|\\N|0\.0+|-[19]|[-–—.?*])$/i;

/** Numbers the ids of a table's rows, and after them the parents that have no row. */
export class ParentFinder {
  /** The name of each number. */
  readonly names: string[] = [];
  /** The number of each row's id. All are below `idCount`. */
  readonly ids: readonly number[];
  readonly idCount: number;
  /** The numbers of all the parents collected, in turn. */
  readonly parents = new IntList();
  /** Marks for an unknown parent that are also the id of a row, each with the first line that uses it. */
  readonly doubtful = new Map<string, number>();
  private readonly table = new NameTable();
  private readonly idsHoldSpaces: boolean;

  constructor(ids: readonly string[]) {
    this.ids = ids.map((id) => this.numberOf(id));
    this.idCount = this.names.length;
    this.idsHoldSpaces = ids.some((id) => id.includes(" "));
  }

  /** Adds the known parents in a cell to `parents`. A cell that is an id is never split, whatever it holds. */
  collect(cell: string, isList: boolean, line: number): void {
    const isWhole = !/[\s,;|[]/.test(cell) || this.findId(cell) !== undefined;
    for (const name of isWhole ? [cell] : this.split(cell, isList)) {
      const id = this.findId(name);
      if (ALWAYS_UNKNOWN.test(name)) {
        if (id !== undefined && !this.doubtful.has(name)) this.doubtful.set(name, line);
      } else if (id !== undefined || !OFTEN_UNKNOWN.test(name)) {
        this.parents.push(id ?? this.findId(asWholeNumber(name)) ?? this.numberOf(name));
      }
    }
  }

  private numberOf(name: string): number {
    const number = this.table.intern(name);
    if (number === this.names.length) this.names.push(name);
    return number;
  }

  private findId(name: string): number | undefined {
    const number = this.table.find(name);
    return number !== undefined && number < this.idCount ? number : undefined;
  }

  /** In a column that is not meant for lists, only a cell that is all ids is one. */
  private split(cell: string, isList: boolean): string[] {
    const isId = (name: string): boolean => this.findId(name) !== undefined;
    const names = cell
      .replace(/^\[(.*)\]$/s, "$1")
      .split(/[,;|\n]/)
      .map((piece) => piece.trim().replace(/^(['"])(.*)\1$/, "$2"))
      .flatMap((piece) => {
        const words = piece.split(/\s+/);
        return !isId(piece) && (!this.idsHoldSpaces || words.every(isId)) ? words : [piece];
      });
    return isList || names.every(isId) ? names : [cell];
  }
}
