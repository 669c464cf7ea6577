// Tables with one row an item, whose other cells name its parents.
import { InputError } from "../../../base/input-error.js";
import { quote } from "../../../base/quote.js";
import { type Columns, holdsLists, labelColumn, spell } from "../columns.js";
import type { GraphFile } from "../graph-file.js";
import { ParentFinder } from "./parent-finder.js";
import type { TableRecord } from "./records.js";

/** Gives `finder` the parents of all rows, and returns where each row's begin. The last column may spill. */
function collectParents(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  finder: ParentFinder,
): Int32Array {
  const isList = header.map(holdsLists);
  const starts = new Int32Array(records.length + 1);
  records.forEach(({ cells, line }, row) => {
    for (const column of columns.parents) {
      const end = column === header.length - 1 ? cells.length : Math.min(column + 1, cells.length);
      for (let at = column; at < end; at++) finder.collect(cells[at], isList[column], line);
    }
    starts[row + 1] = finder.parents.length;
  });
  return starts;
}

/** In a pedigree, a second row with one id is a slip, or someone else: PLINK numbers each family afresh. */
function noteSecondRow(records: readonly TableRecord[], { ids, names }: ParentFinder, file: GraphFile): void {
  const row = ids.findIndex((id, index) => id !== index);
  if (row < 0) return;
  const message = `${quote(names[ids[row]])} is also the id on line ${records[ids[row]].line}; both rows are taken for one item`;
  file.notes.push({ line: records[row].line, message });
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
  const advice = `give ${spell(header, { ...columns, item })}, or ${spell(header, columns)} if no parent has a row`;
  const found = `found them in the column ${quote(header[item])}; ${advice}`;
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
  const finder = new ParentFinder(records.map(({ cells }) => cells[columns.item]));
  const starts = collectParents(header, records, columns, finder);
  const { names, ids, idCount } = finder;
  const parents = finder.parents.view();
  if (isGuess && parents.every((parent) => parent >= idCount)) {
    checkIdColumn(header, records, columns, new Set(names.slice(idCount)));
  }
  if (columns.parents.length > 1) noteSecondRow(records, finder, file);
  for (const [mark, line] of finder.doubtful) {
    file.notes.push({ line, message: `${quote(mark)} means an unknown parent, though a row has this id` });
  }

  const nodeOf = new Int32Array(names.length);
  const owners = ids.map((id, row) => {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (parents[at] >= idCount) nodeOf[parents[at]] = file.names.intern(names[parents[at]]);
    }
    nodeOf[id] = file.names.intern(names[id]);
    return nodeOf[id];
  });
  const label = labelColumn(header) ?? columns.item;
  records.forEach(({ cells, line }, row) => {
    for (let at = starts[row]; at < starts[row + 1]; at++)
      file.addEdge(nodeOf[parents[at]], owners[row], line);
    if (label !== columns.item && cells[label]) file.labels.set(owners[row], cells[label]);
  });
  return owners;
}
