// Tables with one row an item, whose other cells name its parents.
import { InputError } from "../../../base/input-error.js";
import { quote } from "../../../base/quote.js";
import type { GraphFile } from "../../graph-file.js";
import { type Columns, holdsLists, labelColumn, spell } from "../columns.js";
import type { TableRecord } from "./records.js";

const ALWAYS_UNKNOWN = new Set(["", "0", "NA"]);
/** These too mean an unknown parent, unless a row has one as its id. */
const OFTEN_UNKNOWN = /^(#?n\/a|na|nan|null|none|unknown|\\N|0\.0+|[-–—.?*])$/i;

/** The parents that a cell names. A cell that is an id is never split, whatever it holds. */
function parentsIn(
  cell: string,
  isList: boolean,
  ids: ReadonlySet<string>,
  idsHoldSpaces: boolean,
): string[] {
  if (ids.has(cell) || !/[\s,;|[]/.test(cell)) return [cell];
  const parents = cell
    .replace(/^\[(.*)\]$/s, "$1")
    .split(/[,;|\n]/)
    .map((piece) => piece.trim().replace(/^(['"])(.*)\1$/, "$2"))
    .flatMap((piece) => {
      const words = piece.split(/\s+/);
      return !ids.has(piece) && (!idsHoldSpaces || words.every((word) => ids.has(word))) ? words : [piece];
    });
  return isList || parents.every((parent) => ids.has(parent)) ? parents : [cell];
}

/** The known parents of each row. The last column, if it holds lists, may spill into further cells. */
function parentsByRow(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  ids: ReadonlySet<string>,
  file: GraphFile,
): string[][] {
  const idsHoldSpaces = [...ids].some((id) => id.includes(" "));
  const isList = header.map(holdsLists);
  const noted = new Set<string>();
  const resolve = (parent: string, line: number): string[] => {
    if (ALWAYS_UNKNOWN.has(parent)) {
      if (ids.has(parent) && !noted.has(parent)) {
        file.notes.push({
          line,
          message: `${quote(parent)} means an unknown parent, though a row has this id`,
        });
      }
      noted.add(parent);
      return [];
    }
    if (ids.has(parent)) return [parent];
    // A column of whole numbers with gaps is often saved as decimals.
    const whole = parent.replace(/(?<=^\d+)\.0+$/, "");
    return OFTEN_UNKNOWN.test(parent) ? [] : [ids.has(whole) ? whole : parent];
  };
  return records.map(({ cells, line }) =>
    columns.parents.flatMap((column) =>
      cells
        .slice(column, column === header.length - 1 ? undefined : column + 1)
        .flatMap((cell) => parentsIn(cell, isList[column], ids, idsHoldSpaces))
        .flatMap((parent) => resolve(parent, line)),
    ),
  );
}

/** Refuses a table whose parents are given by another column than the one taken for the id. */
function checkIdColumn(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  parents: ReadonlySet<string>,
): void {
  const countMatches = (column: number): number =>
    records.filter(({ cells }) => parents.has(cells[column])).length;
  if (countMatches(columns.item) > 0) return;
  const item = header.findIndex((_, column) => !columns.parents.includes(column) && countMatches(column) > 0);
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
  const parents = parentsByRow(header, records, columns, ids, file);
  if (isGuess) checkIdColumn(header, records, columns, new Set(parents.flat()));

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
