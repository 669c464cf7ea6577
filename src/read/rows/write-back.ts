// The cells that a changed copy of a table of items needs.
import type { Rows } from "../../model/graph-file.js";
import { findColumn } from "../schema/headings.js";
import { mentionsIn } from "../schema/mentions.js";
import { RowIds } from "../schema/row-ids.js";
import { textAt } from "../schema/table.js";
import type { RowReading } from "./reading.js";

const JOINT = /\s*[,;|\n]\s*|\s+(and|&|\+)\s+/i;

/** `family` is the column that qualifies ids, and `nobody` the table's own word for an unknown parent. */
export function writeBack(
  { table, schema: { id, references, match }, separators, cells: store, unknown }: RowReading,
  all: Int32Array,
  owners: Int32Array,
  family: number | undefined,
  nobody: string,
): Pick<Rows, "newCells" | "cellsWithout"> {
  const [ids, { names }] = [new RowIds(store, all, unknown, match), store];
  const [sexColumn, kin] = [findColumn(table.headings, "sex"), findColumn(table.headings, "family")];
  // A new row joins the family of one of its children.
  const families = new Map<number | undefined, string>();
  const newCells: Rows["newCells"] = (node, sex) => {
    const [name, cells] = [names.text(node), [] as string[]];
    const colon = family === undefined ? -1 : name.indexOf(":");
    for (const row of kin !== undefined && colon < 0 && families.size === 0 ? table.rows() : [])
      for (const { column } of references) families.set(names.find(textAt(row, column)), textAt(row, kin));
    if (kin !== undefined) cells[kin] = colon < 0 ? (families.get(node) ?? "") : name.slice(0, colon);
    if (sexColumn !== undefined && sex !== undefined) cells[sexColumn] = sex;
    for (const { column } of references) cells[column] = nobody;
    cells[id] = name.slice(colon + 1);
    return cells;
  };
  const cellsWithout: Rows["cellsWithout"] = (row, cells, isCut) => {
    if (family !== undefined) ids.prefix = `${cells[family]}:`;
    return references.flatMap(({ column: first, direction }, at) =>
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
