// Tables with one row an edge.
import { IntList } from "../../base/int-list.js";
import { FaultTally } from "../../model/tally.js";
import { FaultError } from "../../text/fault.js";
import { asWholeNumber } from "../common/whole-number.js";
import { Cells } from "../schema/cells.js";
import { hintsOf } from "../schema/headings.js";
import { loosely, NOBODY } from "../schema/mentions.js";
import { firstRows, nameAt, type Row, type Table, textAt } from "../schema/table.js";
import { alikeIds, checkEnds } from "./check-names.js";
import { edgeFacts } from "./edge-facts.js";
import { ROW_WORDING } from "./faults.js";
import type { RowReading, RowsRead } from "./reading.js";

function nobodiesIn(table: Table, column: number): Set<string> {
  const found = new Set<string>();
  for (const row of table.rows()) if (NOBODY.test(textAt(row, column))) found.add(textAt(row, column));
  return found;
}

/** A row belongs to its later end. One with a single end only declares that item. */
export function addEdgeRows(reading: RowReading): RowsRead {
  const { table, schema, unknown, file } = reading;
  const [{ column, direction }] = schema.references;
  const [start, end] = direction === "before" ? [column, schema.id] : [schema.id, column];
  const [names, owners, lastLines] = [new Cells(table, file.names), new IntList(), new IntList()];
  const skipped = new FaultTally(ROW_WORDING, "rows-without-id");
  // pandas writes the whole numbers of a column that has gaps as `2.0`.
  const sample = table.isObjects ? [] : firstRows(table.rows());
  const texts = sample.flatMap((row) => [textAt(row, start), textAt(row, end)]);
  const isMixed =
    texts.every((text) => /^\d*$/.test(asWholeNumber(text))) && texts.some((text) => /^\d+$/.test(text));
  // Under `parent`, a word for nobody marks a root, unless it is a child too.
  const mayMarkRoots = Boolean(hintsOf(table.headings)[start]);
  let nobodyChildren: Set<string> | undefined;
  const marksRoot = (name: string): boolean => {
    if (!mayMarkRoots || /\d|^$/.test(name) || !NOBODY.test(name)) return false;
    nobodyChildren ??= nobodiesIn(table, end);
    return !nobodyChildren.has(name);
  };
  const [spellings, addFacts] = [new Map<string, string>(), edgeFacts(reading)];
  const endAt = (row: Row, at: number): string => {
    if (row.cells[at] === undefined && table.isObjects)
      throw new FaultError(ROW_WORDING, { kind: "end-missing", key: table.headings[at] }, row);
    const name = nameAt(table, row, at);
    if (unknown.includes(name) || (at === start && marksRoot(name))) return "";
    if (schema.match !== "loose") return isMixed ? asWholeNumber(name) : name;
    if (!spellings.has(loosely(name))) spellings.set(loosely(name), name);
    return spellings.get(loosely(name)) ?? name;
  };
  for (const row of table.rows()) {
    const [before, after] = [endAt(row, start), endAt(row, end)];
    if (before === "" && after === "") {
      skipped.add(row.cells.filter((cell) => typeof cell === "string" && cell).join(" "), row.line);
      continue;
    }
    const [first, owner] = [names.intern(before || after), names.intern(after || before)];
    if (before && after) {
      addFacts?.(row, file.from.length, `${before} -> ${after}`);
      file.addEdge(first, owner, row.line);
    }
    owners.push(owner);
    lastLines.push(row.lastLine);
  }
  if (!table.isObjects && schema.match !== "exact") checkEnds(reading, start, end);
  file.notes.push(...skipped.notes(), ...(table.isObjects ? alikeIds(file) : []));
  return { owners: owners.view(), lastLines: lastLines.view(), areNumbered: false };
}
