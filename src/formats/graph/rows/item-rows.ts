// Tables with one row an item, whose other cells name its parents.
import { InputError } from "../../../base/input-error.js";
import { IntList } from "../../../base/int-list.js";
import { quote } from "../../../base/quote.js";
import type { Columns } from "../columns.js";
import { findColumn, hintsOf, holdsLists, parentRole } from "../decide/headings.js";
import type { GraphFile } from "../graph-file.js";
import type { Role } from "../pedigree.js";
import { Tally } from "../tally.js";
import { NOBODY, offersChoice, parentsIn } from "./parent-cell.js";
import { RowIds } from "./row-ids.js";
import { batches, type Cell, type RowPlaces, type Table, textAt } from "./table.js";

interface ParentColumn {
  readonly index: number;
  readonly isList: boolean;
  readonly role: Role;
}

/**
 * The second pass, which adds the edges. A parent without a row is to count as seen just before its first child,
 * so that a table which is already in order stays as it is; `places` gathers the numbers that bring this about.
 */
class LinkReader {
  /** The first word that the table has for an unknown parent. */
  nobody: string | undefined;
  private readonly places = new IntList();
  private placed = 0;
  private readonly rowless = new Tally("parent has no row", "parents have no row");
  private readonly timed = new Tally(
    "link is not finish-to-start, yet is ordered as one",
    "links are not finish-to-start, yet are ordered as such",
  );
  private readonly choices = new Tally(
    "cell offers a choice, yet all its parents are taken",
    "cells offer a choice, yet all their parents are taken",
  );
  /** The parents on the row at hand, three numbers each: node, line and role. */
  private readonly found = new IntList();

  constructor(
    private readonly table: Table,
    private readonly ids: RowIds,
    private readonly file: GraphFile,
  ) {
    for (let node = 0; node < ids.count; node++) this.places.push(-1);
  }

  collect(cell: Cell, { index, isList, role }: ParentColumn, line: number): void {
    if (typeof cell !== "string") {
      for (const { text, line } of cell) {
        if (text === "")
          throw new InputError(
            `expected names in ${quote(this.table.headings[index])}, found another value`,
            { line },
          );
        this.add(this.ids.find(text), text, line, role);
      }
      return;
    }
    const node = this.ids.find(cell);
    if (node !== undefined) {
      this.add(node, cell, line, role);
      return;
    }
    const mentions = NOBODY.test(cell) ? [] : parentsIn(cell, isList, this.ids);
    if (mentions.length === 0) this.nobody ??= cell;
    if (mentions.length > 1 && offersChoice(cell)) this.choices.add(cell, line);
    for (const { name, timed, isFinishToStart } of mentions) {
      if (timed) this.file.firstTimedLink ??= { text: timed, line };
      if (timed && !isFinishToStart) this.timed.add(timed, line);
      this.add(this.ids.find(name), name, line, role);
    }
  }

  /** The final number of a row's own node, once its parents are collected. */
  place(node: number): number {
    const places = this.places.values;
    if (places[node] < 0) places[node] = this.placed++;
    return places[node];
  }

  /** Adds the edges from the collected parents to `child`, which is a final number. */
  link(child: number, record: number): void {
    const { found, file } = this;
    for (let at = 0; at < found.length; at += 3) {
      file.addEdge(found.values[at], child, found.values[at + 1]);
      file.pedigree?.addLink(
        found.values[at],
        child,
        found.values[at + 2] as Role,
        found.values[at + 1],
        record,
      );
    }
    found.length = 0;
  }

  /** Gives the parents their final numbers too. */
  finish(): void {
    const { file, ids } = this;
    for (let node = ids.count; node < file.names.count; node++) file.rowless.push(this.place(node));
    const places = this.places.view();
    if (file.rowless.length > 0) {
      file.names.renumber(places);
      for (const list of [file.from, ids.owners, file.pedigree?.links.parent]) {
        for (let at = 0; list && at < list.length; at++) list.values[at] = places[list.values[at]];
      }
    }
    file.notes.push(...this.rowless.notes(), ...this.timed.notes(), ...this.choices.notes());
  }

  /** `known` is the parent's node, if it has a row. */
  add(known: number | undefined, name: string, line: number, role: Role): void {
    const node = known ?? this.ids.intern(name);
    if (node === this.places.length) {
      this.places.push(this.table.isObjects ? -1 : this.placed++);
      this.rowless.add(this.ids.prefix + name, line);
    }
    this.found.push(node);
    this.found.push(line);
    this.found.push(role);
  }
}

function addLabels(table: Table, ids: RowIds, column: number, { labels }: GraphFile): void {
  let index = 0;
  for (const row of table.rows()) {
    if (ids.enter(row) === "") continue;
    const [owner, label] = [ids.owners.values[index++], textAt(row, column)];
    if (label !== "") labels.set(owner, label);
  }
}

/** A new row has its id, its family if that is part of the id, and the table's own word for unknown parents. */
function newCells(
  name: string,
  { item, parents }: Columns,
  family: number | undefined,
  nobody: string,
): string[] {
  const cells: string[] = [];
  for (const column of parents) cells[column] = nobody;
  const colon = family === undefined ? -1 : name.indexOf(":");
  if (family !== undefined) cells[family] = name.slice(0, colon);
  cells[item] = name.slice(colon + 1);
  return cells;
}

/** The parents in the column `spill` may go on into the cells after it. */
export function addItemRows(
  table: Table,
  columns: Columns,
  weight: number | undefined,
  file: GraphFile,
  spill?: number,
): RowPlaces {
  const { headings } = table;
  const hints = hintsOf(headings);
  const parents = columns.parents.map(
    (index): ParentColumn => ({
      index,
      isList: holdsLists(headings[index], hints[index]),
      role: parentRole(hints[index]),
    }),
  );
  const [sex, birth, label] = (["sex", "birth", "label"] as const).map((kind) => findColumn(headings, kind));
  const ids = new RowIds(table, columns, file);
  const links = new LinkReader(table, ids, file);
  let index = 0;
  for (const batch of batches(table.rows())) {
    const exact = ids.findCells(batch, columns.parents);
    batch.forEach((row, place) => {
      const id = ids.enter(row);
      if (id === "") return;
      const { cells, line } = row;
      for (let at = 0; at < parents.length; at++) {
        const column = parents[at];
        const node = exact[place * parents.length + at];
        if (node >= 0 && node < ids.count) links.add(node, "", line, column.role);
        else links.collect(cells[column.index] ?? "", column, line);
        if (column.index === spill)
          for (const cell of cells.slice(spill + 1)) links.collect(cell ?? "", column, line);
      }
      const node = links.place(ids.owners.values[index++]);
      file.weights?.set(node, textAt(row, weight), line, id);
      links.link(node, file.pedigree?.addRecord(node, line, textAt(row, sex), textAt(row, birth)) ?? -1);
    });
  }
  links.finish();
  if (label !== undefined && label !== columns.item)
    file.labels.defer(() => addLabels(table, ids, label, file));
  const { owners, lastLines, familyColumn } = ids;
  const nobody = links.nobody ?? "";
  return {
    owners,
    lastLines,
    newCells: (node) => newCells(file.names.text(node), columns, familyColumn, nobody),
  };
}
