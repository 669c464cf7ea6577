// The item that each row of a table is.
import { noteOf } from "../../model/graph-file.js";
import { FaultTally } from "../../model/tally.js";
import { FaultError } from "../../text/fault.js";
import { EMPTY } from "../schema/cells.js";
import { columnsOf } from "../schema/columns.js";
import { findColumn, hintsOf } from "../schema/headings.js";
import { NOBODY } from "../schema/mentions.js";
import { RowIds } from "../schema/row-ids.js";
import { nameAt, textAt } from "../schema/table.js";
import { ROW_WORDING } from "./faults.js";
import type { RowReading } from "./reading.js";

/** The column of families, if ids need it: that is, if the id of a row recurs in another family. */
export function familyColumn({ table: { headings }, schema, cells, file }: RowReading): number | undefined {
  const family = findColumn(headings, "family");
  if (family === undefined || columnsOf(schema).includes(family) || hintsOf(headings)[family])
    return undefined;
  const [ids, families, { names, lines }] = [cells.column(schema.id), cells.column(family), cells];
  const rowOf = new Int32Array(names.count).fill(-1);
  for (let row = ids.length - 1; row >= 0; row--) if (ids[row] >= 0) rowOf[ids[row]] = row;
  const row = ids.findIndex((node, at) => node >= 0 && families[rowOf[node]] !== families[at]);
  if (row < 0) return undefined;
  const id = names.text(ids[row]);
  file.notes.push(noteOf(ROW_WORDING, { kind: "ids-by-family", id }, lines.values[row]));
  return family;
}

/** A row without an id may be a subheading or a footnote, unless its references would be lost. */
function skipRowsWithoutId({ table, schema, unknown, file }: RowReading): void {
  const skipped = new FaultTally(ROW_WORDING, "rows-without-id");
  const isNobody = (text: string): boolean => NOBODY.test(text) || unknown.includes(text);
  for (const row of table.rows()) {
    if (nameAt(table, row, schema.id) !== "") continue;
    if (table.isObjects || !columnsOf(schema).every((column) => isNobody(textAt(row, column))))
      throw new FaultError(ROW_WORDING, { kind: "id-missing", heading: table.headings[schema.id] }, row);
    skipped.add(row.cells.filter(Boolean).join(" "), row.line);
  }
  file.notes.push(...skipped.notes());
}

/** A row may have a code for nobody as its id. The table shows that by giving it as both parents, or as its own. */
function markPlaceholders({ schema, cells, unknown, file }: RowReading, ids: RowIds): void {
  const [own, first, second] = columnsOf(schema).map((column) => cells.column(column));
  const marks = new Set<number>();
  for (let row = 0; row < own.length; row++)
    if (first[row] >= 0 && (first[row] === own[row] || first[row] === second?.[row])) marks.add(first[row]);
  for (const code of [...Array.from(marks, (node) => cells.names.text(node)), ...unknown]) {
    const node = ids.isNobody(code) && ids.match !== "rows" ? ids.find(code) : undefined;
    if (node === undefined) continue;
    ids.takeForNobody(node);
    const line = cells.lines.values[ids.owners.indexOf(node)];
    file.notes.push(noteOf(ROW_WORDING, { kind: "row-of-unknown", id: cells.names.text(node) }, line));
  }
}

/** `prefixOf` gives the `family:` of a row, where ids need one. */
export function findOwners(reading: RowReading, prefixOf?: (row: number) => string): RowIds {
  const { schema, cells, unknown, file } = reading;
  const [owners, { names, lines }] = [cells.column(schema.id).slice(), cells];
  if (owners.some((node) => node <= EMPTY)) skipRowsWithoutId(reading);
  const repeated = new FaultTally(ROW_WORDING, "rows-repeating-id");
  const isSeen = new Uint8Array(names.count + owners.length);
  for (let row = 0, number = 1; row < owners.length; row++) {
    const id = owners[row];
    if (id === EMPTY) continue;
    if (prefixOf) owners[row] = cells.intern(prefixOf(row) + names.text(id));
    // Where rows go by their numbers, two with one name are two items.
    else if (isSeen[id] && schema.match === "rows") owners[row] = cells.intern(`${number}:${names.text(id)}`);
    if (isSeen[owners[row]]) repeated.add(names.text(id), lines.values[row]);
    isSeen[owners[row]] = 1;
    number++;
  }
  // With one column of references, it is usual to repeat the id for each of them.
  if (schema.references.length > 1) file.notes.push(...repeated.notes());
  const ids = new RowIds(cells, owners, unknown, schema.match);
  markPlaceholders(reading, ids);
  return ids;
}
