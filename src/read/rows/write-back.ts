// The cells that a changed copy of a table of items needs.
import type { Rows } from "../../model/graph-file.js";
import { findColumn } from "../schema/headings.js";
import { mentionsIn } from "../schema/mentions.js";
import { RowIds } from "../schema/row-ids.js";
import { textAt } from "../schema/table.js";
import type { RowReading } from "./reading.js";

const JOINT = /\s*[,;|\n]\s*|\s+(and|&|\+)\s+/i;

/** The cell in `column` of each item's row, and for an item without a row, that of an item which names it. */
function familiesOf({ table, file }: RowReading, all: Int32Array, column: number): Map<number, string> {
  const families = new Map(Array.from(table.rows(), (row, at) => [all[at], textAt(row, column)]));
  for (const [edge, before] of file.from.view().entries()) {
    const after = file.to.values[edge];
    if (!families.has(before)) families.set(before, families.get(after) ?? "");
    if (!families.has(after)) families.set(after, families.get(before) ?? "");
  }
  return families;
}

/**
 * `all` has the item of each row, and `owners` leaves out the rows that have none. `family` is the column that
 * qualifies ids, and `nobody` the table's own word for an unknown parent.
 */
export function writeBack(
  reading: RowReading,
  all: Int32Array,
  owners: Int32Array,
  family: number | undefined,
  nobody: string,
): Pick<Rows, "newCells" | "cellsWithout"> {
  const { table, schema, separators, cells: store, unknown } = reading;
  const ids = new RowIds(store, all, unknown, schema.match);
  const [sexColumn, kin] = [findColumn(table.headings, "sex"), findColumn(table.headings, "family")];
  let families: Map<number, string> | undefined;
  const newCells: Rows["newCells"] = (node, sex) => {
    const cells: string[] = [];
    if (kin !== undefined) {
      families ??= familiesOf(reading, all, kin);
      cells[kin] = families.get(node) ?? "";
    }
    if (sexColumn !== undefined && sex !== undefined) cells[sexColumn] = sex;
    for (const { column } of schema.references) cells[column] = nobody;
    cells[schema.id] = store.names.text(node).slice(family === undefined ? 0 : cells[family].length + 1);
    return cells;
  };
  const cellsWithout: Rows["cellsWithout"] = (row, cells, isCut) => {
    if (family !== undefined) ids.prefix = `${cells[family]}:`;
    return schema.references.flatMap(({ column: first, direction }, at) =>
      cells.slice(first, first === table.spill ? undefined : first + 1).flatMap((cell, offset) => {
        const mentions = mentionsIn(cell, separators[at], ids);
        const kept = mentions.filter((mention) => {
          const other = mention.row ?? store.find(ids.prefix + mention.name) ?? -1;
          return !(direction === "before" ? isCut(other, owners[row]) : isCut(owners[row], other));
        });
        const joint = JOINT.exec(cell)?.[0] ?? { letters: "", space: " " }[separators[at] as string] ?? ", ";
        const text = kept.map((mention) => mention.text).join(joint) || nobody || (table.blank ?? "");
        return kept.length < mentions.length ? [{ column: first + offset, text }] : [];
      }),
    );
  };
  return { newCells, cellsWithout };
}
