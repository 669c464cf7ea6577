// Cells of references to edges.
import { IntList } from "../../base/int-list.js";
import { Role } from "../../model/pedigree.js";
import { FaultError } from "../../text/fault.js";
import { EMPTY } from "../schema/cells.js";
import { SCHEMA_WORDING } from "../schema/faults.js";
import { hintsOf } from "../schema/headings.js";
import { mentionsIn } from "../schema/mentions.js";
import type { RowIds } from "../schema/row-ids.js";
import type { RowReading } from "./reading.js";

export interface Links {
  /** The items without a row, each with a bit for each `Role` that it has. */
  readonly rowless: ReadonlyMap<number, number>;
  /** The first word that the table has for an unknown parent. */
  readonly nobody: string;
  /** Where each row's edges end. */
  readonly edgeEnds: IntList;
}

/**
 * Adds the edges, and numbers the items: the rows in order, each just after its parents that have no row, so that a
 * table which is already in order stays as it is. The texts that are no items lose their nodes.
 */
export function linkRows(reading: RowReading, ids: RowIds, prefixOf?: (row: number) => string): Links {
  const { table, schema, separators, cells, unknown, file } = reading;
  const { references, match } = schema;
  const [{ names, lines }, { owners }, hints] = [cells, ids, hintsOf(table.headings)];
  const roles = references
    .map(({ column }) => hints[column])
    .map((hint) => (hint === "father" || hint === "mother" ? Role[hint] : Role.parent));
  const [rowless, nobodies] = [new Map<number, number>(), new Map<number, string>()];
  const [places, edgeEnds] = [new IntList(), new IntList()];
  let [row, placed] = [0, 0];
  const isId = (node: number): boolean => match !== "rows" && ids.isRow(node);
  const place = (node: number): void => {
    while (places.length < names.count) places.push(-1);
    if (places.values[node] < 0) places.values[node] = placed++;
  };
  const link = (other: number, at: number, line: number): void => {
    if (!ids.hasRow(other)) {
      rowless.set(other, (rowless.get(other) ?? 0) | (1 << roles[at]));
      if (!table.isObjects) place(other);
    }
    const isAfter = references[at].direction === "after";
    file.addEdge(isAfter ? owners[row] : other, isAfter ? other : owners[row], line);
    if (!isAfter) file.pedigree?.addLink(other, owners[row], roles[at], line, edgeEnds.length, at);
  };
  const addText = (cell: number, at: number, line: number): void => {
    const whole = names.text(cell);
    const mentions = mentionsIn(whole, separators[at], ids);
    if (mentions.length === 0 && !prefixOf && ids.isNobody(whole)) nobodies.set(cell, whole);
    for (const { name, text, row: node, hasLag, overlaps } of mentions) {
      if (hasLag || overlaps) file.firstTimedLink ??= { text, line };
      if (overlaps) file.overlaps.set(file.from.length, text);
      link(node ?? cells.intern(ids.prefix + name), at, line);
    }
  };
  const addList = (cell: number, at: number): void => {
    const heading = table.headings[references[at].column];
    for (const { node, line } of cells.entries(cell)) {
      const name = isId(node) ? undefined : names.text(node);
      if (name === "") throw new FaultError(SCHEMA_WORDING, { kind: "not-a-name", heading }, { line });
      if (name === undefined) link(node, at, line);
      else if (!unknown.includes(name)) link(ids.find(name) ?? cells.intern(ids.prefix + name), at, line);
    }
  };
  // The items that the file has already keep their numbers.
  for (let node = 0; node < file.names.count; node++) place(cells.intern(file.names.text(node)));
  const columns = references.map(({ column }) => cells.column(column));
  for (; row < owners.length; row++) {
    if (owners[row] === EMPTY) continue;
    if (prefixOf) ids.prefix = prefixOf(row);
    for (let at = 0; at < columns.length; at++) {
      const cell = columns[at][row];
      if (cell === EMPTY) continue;
      if (cell < EMPTY) addList(cell, at);
      else if (isId(cell) || (separators[at] === "none" && rowless.has(cell)))
        link(cell, at, lines.values[row]);
      else if (!nobodies.has(cell)) addText(cell, at, lines.values[row]);
    }
    place(owners[row]);
    edgeEnds.push(file.from.length);
  }
  for (const node of rowless.keys()) place(node);
  while (places.length < names.count) places.push(-1);
  const numbers = places.view();
  const { parent, child } = file.pedigree?.links ?? {};
  names.renumber(numbers, placed);
  file.names = names;
  for (const nodes of [owners, file.from.view(), file.to.view(), parent?.view() ?? [], child?.view() ?? []])
    for (let at = 0; at < nodes.length; at++) if (nodes[at] !== EMPTY) nodes[at] = numbers[nodes[at]];
  const [nobody = ""] = nobodies.values();
  return { rowless: new Map(Array.from(rowless, ([node, bits]) => [numbers[node], bits])), nobody, edgeEnds };
}
