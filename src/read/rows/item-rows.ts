// Tables with one row an item, whose other cells name the items before it or after it.
import { EMPTY } from "../schema/cells.js";
import { findColumn } from "../schema/headings.js";
import { type Row, textAt } from "../schema/table.js";
import { checkRowless } from "./check-names.js";
import { edgeFacts } from "./edge-facts.js";
import { linkRows } from "./link-rows.js";
import { addImpliedEdges, findSubtasks } from "./outline.js";
import { familyColumn, findOwners } from "./owners.js";
import type { RowReading, RowsRead } from "./reading.js";
import { writeBack } from "./write-back.js";

export function addItemRows(reading: RowReading): RowsRead {
  const { table, schema, cells, weight, file } = reading;
  const [sex, birth, label, level] = (["sex", "birth", "label", "outlineLevel"] as const).map((kind) =>
    findColumn(table.headings, kind),
  );
  const family = familyColumn(reading);
  const prefixOf =
    family === undefined ? undefined : (row: number): string => `${cells.textAt(family, row)}:`;
  const ids = findOwners(reading, prefixOf);
  const { rowless, nobody, edgeEnds } = linkRows(reading, ids, prefixOf);
  const hasRowsWithoutId = ids.owners.includes(EMPTY);
  const ofItems = (all: Int32Array): Int32Array =>
    hasRowsWithoutId ? all.filter((_, row) => ids.owners[row] !== EMPTY) : all;
  const [owners, lastLines] = [ofItems(ids.owners), ofItems(cells.lastLines.view())];
  for (const node of rowless.keys()) file.rowless.push(node);
  checkRowless(reading, ids.owners, rowless);

  // The other columns cost another pass, so they are read only when they are wanted.
  function* items(): Generator<[row: Row, node: number, index: number]> {
    let index = 0;
    for (const row of table.rows()) if (textAt(row, schema.id) !== "") yield [row, owners[index], index++];
  }
  const subtasks = findSubtasks(table, items);
  const areNumbered = schema.match === "rows" || (subtasks.size > 0 && level !== undefined);
  addImpliedEdges(subtasks, file);
  const [{ weights, pedigree, labels }, addFacts] = [file, edgeFacts(reading)];
  let edge = 0;
  for (const [row, node, index] of weights || pedigree || addFacts ? items() : []) {
    const id = textAt(row, schema.id);
    // A summary lasts as long as its subtasks, and no longer.
    if (weights?.of === "items" && !subtasks.has(node)) weights.set(node, textAt(row, weight), row.line, id);
    for (; addFacts && edge < edgeEnds.values[index]; edge++) addFacts(row, edge, id);
    pedigree?.addRecord(node, row.line, textAt(row, sex), textAt(row, birth));
  }
  if (label !== undefined && label !== schema.id)
    labels.defer(() => {
      for (const [row, node] of items()) if (textAt(row, label)) labels.set(node, textAt(row, label));
    });
  return { owners, lastLines, areNumbered, ...writeBack(reading, ids.owners, owners, family, nobody) };
}
