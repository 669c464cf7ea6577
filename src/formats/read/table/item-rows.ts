// Tables with one row an item, whose other cells name its parents.
import { InputError } from "../../../base/input-error.js";
import { quote } from "../../../base/quote.js";
import type { GraphFile } from "../../graph-file.js";
import { type Columns, holdsLists, labelColumn, spell } from "../columns.js";
import { ParentFinder } from "./parent-finder.js";
import type { TableRecord } from "./records.js";

/** The known parents of each row. The last column may spill into further cells. */
function parentsByRow(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  finder: ParentFinder,
): string[][] {
  const isList = header.map(holdsLists);
  return records.map(({ cells, line }) => {
    const parents: string[] = [];
    for (const column of columns.parents) {
      const end = column === header.length - 1 ? cells.length : Math.min(column + 1, cells.length);
      for (let at = column; at < end; at++) finder.collect(cells[at], isList[column], line, parents);
    }
    return parents;
  });
}

/** For a table in which no parent has a row: refuses it if the parents are those of another column. */
function checkIdColumn(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  parents: ReadonlySet<string>,
): void {
  const item = header.findIndex(
    (_, column) =>
      !columns.parents.includes(column) && records.some(({ cells }) => parents.has(cells[column])),
  );
  if (item < 0) return;
  const found = `found them in the column ${quote(header[item])}; give ${spell(header, { ...columns, item })}`;
  throw new InputError(`expected the parents in the column ${quote(header[columns.item])}, ${found}`);
}

/**
 * Adds the rows to `file` and returns each one's node. A parent without a row is numbered just before
 * its first child, so that a table which is already in order stays as it is.
 */
export function addItemRows(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  isGuess: boolean,
  file: GraphFile,
): number[] {
  const blank = records.find(({ cells }) => !cells[columns.item]);
  if (blank) {
    throw new InputError(`expected an id in the column ${quote(header[columns.item])}, found none`, blank);
  }
  const ids = new Set(records.map(({ cells }) => cells[columns.item]));
  const finder = new ParentFinder(ids);
  const parents = parentsByRow(header, records, columns, finder);
  if (isGuess && !parents.some((names) => names.some((name) => ids.has(name)))) {
    checkIdColumn(header, records, columns, new Set(parents.flat()));
  }
  for (const [mark, line] of finder.doubtful) {
    file.notes.push({ line, message: `${quote(mark)} means an unknown parent, though a row has this id` });
  }

  const owners = records.map(({ cells }, row) => {
    for (const parent of parents[row]) if (!ids.has(parent)) file.names.intern(parent);
    return file.names.intern(cells[columns.item]);
  });
  const label = labelColumn(header) ?? columns.item;
  records.forEach(({ cells, line }, row) => {
    for (const parent of parents[row]) file.addEdge(file.names.intern(parent), owners[row], line);
    if (label !== columns.item && cells[label]) file.labels.set(owners[row], cells[label]);
  });
  return owners;
}
