const ALWAYS_UNKNOWN = new Set(["", "0", "NA"]);
/** These too mean an unknown parent, unless a row has one as its id. */
const OFTEN_UNKNOWN = /^(#?n\/a|na|nan|null|none|unknown|\\N|0\.0+|[-–—.?*])$/i;

/** Finds parents among the ids of a table's rows. */
export class ParentFinder {
  /** Marks for an unknown parent that are also the id of a row, each with the first line that uses it. */
  readonly doubtful = new Map<string, number>();
  private readonly ids: ReadonlySet<string>;
  private readonly idsHoldSpaces: boolean;

  constructor(ids: ReadonlySet<string>) {
    this.ids = ids;
    this.idsHoldSpaces = [...ids].some((id) => id.includes(" "));
  }

  /** Adds the known parents in a cell to `parents`. A cell that is an id is never split, whatever it holds. */
  collect(cell: string, isList: boolean, line: number, parents: string[]): void {
    const isWhole = !/[\s,;|[]/.test(cell) || this.ids.has(cell);
    for (const name of isWhole ? [cell] : this.split(cell, isList)) {
      if (ALWAYS_UNKNOWN.has(name)) {
        if (this.ids.has(name) && !this.doubtful.has(name)) this.doubtful.set(name, line);
      } else if (this.ids.has(name)) {
        parents.push(name);
      } else if (!OFTEN_UNKNOWN.test(name)) {
        // A column of whole numbers with gaps is often saved as decimals.
        const whole = name.replace(/(?<=^\d+)\.0+$/, "");
        parents.push(this.ids.has(whole) ? whole : name);
      }
    }
  }

  /** In a column that is not meant for lists, only a cell that is all ids is one. */
  private split(cell: string, isList: boolean): string[] {
    const isId = (name: string): boolean => this.ids.has(name);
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
