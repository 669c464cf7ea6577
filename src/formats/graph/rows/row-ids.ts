import { InputError } from "../../../base/input-error.js";
import { IntList } from "../../../base/int-list.js";
import { quote } from "../../../base/quote.js";
import type { Columns } from "../columns.js";
import { findColumn, hintsOf } from "../decide/headings.js";
import type { GraphFile, Note } from "../graph-file.js";
import { NameTable } from "../names/name-table.js";
import { Tally } from "../tally.js";
import { ItemNames } from "./item-names.js";
import { type Ids, NOBODY, parentsIn } from "./parent-cell.js";
import { batches, nameAt, type Row, type Table, textAt } from "./table.js";
import { asWholeNumber } from "./whole-number.js";

/** The column of families, if an id recurs in another family, with the note that says so. */
function findFamilies(table: Table, { item, parents }: Columns): { column: number; note: Note } | undefined {
  const column = findColumn(table.headings, "family");
  if (column === undefined || column === item || parents.includes(column) || hintsOf(table.headings)[column])
    return undefined;
  const [ids, families, familyOf] = [new NameTable(), new NameTable(), new IntList()];
  for (const row of table.rows()) {
    const [id, family] = [textAt(row, item), families.intern(textAt(row, column))];
    const number = ids.intern(id);
    if (number === familyOf.length) familyOf.push(family);
    if (familyOf.values[number] === family || id === "") continue;
    const message = `${quote(id)} is an id in more than one family, so each id is read as family:id`;
    return { column, note: { message, line: row.line } };
  }
  return undefined;
}

/** The first pass over a table of items: it names each row's node, so that the second can tell ids from other words. */
export class RowIds implements Ids {
  readonly owners = new IntList();
  readonly lastLines = new IntList();
  /** The nodes below it have rows. */
  readonly count: number;
  readonly familyColumn: number | undefined;
  allowSpacedLists: boolean;
  /** What goes before the ids on the row at hand: its family and a colon, or nothing. */
  prefix = "";
  private readonly names: ItemNames;
  /** Those of `0` and `NA` that stand for nobody. Nearly always both do, since no row has them as its id. */
  private readonly nobodies = new Set(["", "0", "NA"]);

  constructor(
    private readonly table: Table,
    private readonly columns: Columns,
    private readonly file: GraphFile,
  ) {
    this.names = new ItemNames(file.names, table.isObjects);
    this.allowSpacedLists = !table.isObjects;
    const families = findFamilies(table, columns);
    this.familyColumn = families?.column;
    if (families) file.notes.push(families.note);
    this.addRows();
    this.count = file.names.count;
  }

  /** Makes `row` the row at hand, and gives its id; empty when it is to be skipped. */
  enter(row: Row): string {
    if (this.familyColumn !== undefined) this.prefix = `${textAt(row, this.familyColumn)}:`;
    return nameAt(this.table, row, this.columns.item);
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  /** The node of the row that a parent's name means. */
  find(name: string): number | undefined {
    if (this.isNobody(name)) return undefined;
    const node = this.names.find(this.prefix + name);
    if (node !== undefined && node < this.count) return node;
    const number = asWholeNumber(name);
    if (this.columns.holdRowNumbers && /^[1-9]\d*$/.test(number))
      return this.owners.view()[Number(number) - 1];
    return number === name ? undefined : this.find(number);
  }

  /** For each row and each of `columns` in turn: the node that the cell names exactly, or a negative number. */
  findCells(rows: readonly Row[], columns: readonly number[]): Int32Array {
    const names: string[] = [];
    for (const row of rows) {
      this.enter(row);
      for (const column of columns) {
        const cell = textAt(row, column);
        names.push(this.isNobody(cell) ? "" : this.prefix + cell);
      }
    }
    return this.file.names.findAll(names);
  }

  /** The node of a parent that has no row. */
  intern(name: string): number {
    return this.names.intern(this.prefix + name);
  }

  private isNobody(name: string): boolean {
    return name.length < 3 && this.nobodies.has(name);
  }

  private addRows(): void {
    const { table, columns, file, names, owners } = this;
    const skipped = new Tally("row has no id and is skipped", "rows have no id and are skipped");
    const repeated = new Tally(
      "row repeats an id",
      "rows repeat an id",
      "rows with one id are taken for one item",
    );
    const marks = new Map<string, number>();
    const placeholders = new Set<string>();
    for (const batch of batches(table.rows())) {
      // This brings their places in the table into the cache.
      this.findCells(batch, [columns.item]);
      for (const row of batch) {
        const id = this.enter(row);
        if (id === "") {
          this.checkBlank(row);
          skipped.add(row.cells.filter((cell) => typeof cell === "string" && cell).join(" "), row.line);
          continue;
        }
        const known = file.names.count;
        let node = names.intern(this.prefix + id);
        // Where rows go by their numbers, two with one name are two items.
        if (node < known && columns.holdRowNumbers) node = names.intern(`${owners.length + 1}:${id}`);
        else if (node < known) repeated.add(id, row.line);
        owners.push(node);
        this.lastLines.push(row.lastLine);
        if (this.allowSpacedLists && id.includes(" ")) this.allowSpacedLists = false;
        if (id.length < 3 && NOBODY.test(id)) marks.set(id, row.line);
        this.findPlaceholder(row, id, placeholders);
      }
    }
    for (const [mark, line] of marks) {
      if (!placeholders.has(mark)) this.nobodies.delete(mark);
      else
        file.notes.push({
          line,
          message: `${quote(mark)} means an unknown parent, though this row has that id`,
        });
    }
    // A list of what each item needs may well take a row for each.
    file.notes.push(...skipped.notes(), ...(columns.parents.length > 1 ? repeated.notes() : []));
  }

  /** A row `0` is no real one if it is its own parent, or both parents of another. */
  private findPlaceholder(row: Row, id: string, placeholders: Set<string>): void {
    const { parents } = this.columns;
    const first = textAt(row, parents[0]);
    if ((first === "0" || first === "NA") && (first === id || first === textAt(row, parents[1])))
      placeholders.add(first);
  }

  /** A row without an id may be a subheading or a footnote, but its parents would be lost. */
  private checkBlank(row: Row): void {
    const { table, columns } = this;
    const none = { has: () => false, allowSpacedLists: false };
    if (
      !table.isObjects &&
      columns.parents.every((at) => parentsIn(textAt(row, at), true, none).length === 0)
    )
      return;
    throw new InputError(
      `expected an id in the column ${quote(table.headings[columns.item])}, found none`,
      row,
    );
  }
}
