import { IntList } from "../../../base/int-list.js";
import { quote } from "../../../base/quote.js";
import type { Columns } from "../columns.js";
import { findColumn, hintsOf } from "../decide/headings.js";
import type { Note } from "../graph-file.js";
import { NameTable } from "../names/name-table.js";
import { type Table, textAt } from "./table.js";

export interface Families {
  readonly column: number;
  readonly note: Note;
}

/** The column of families, if ids need it: that is, if one of them recurs in another family. */
export function findFamilies(table: Table, { item, parents }: Columns): Families | undefined {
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
