import { InputError } from "../../../base/input-error.js";
import { counted } from "../../../base/quote.js";
import { type ColumnChoice, type Columns, chooseColumns, holdsLists, isColumnNumber } from "../columns.js";
import { GraphFile } from "../graph-file.js";
import { addItemRows } from "./item-rows.js";
import { findLayout, firstRows, type Layout, type Row, roughCells, SPACES } from "./layout.js";
import { readRecords, type TableRecord } from "./records.js";

const FIRST_TWO: ColumnChoice = { entries: ["1", "2"], isItem: false };

/** Whether the table is two columns whose first row is surely an edge, and not headings that we don't know. */
function isBarePairs([first, ...rest]: readonly TableRecord[]): boolean {
  if (first.cells.length < 2 || first.cells.slice(2).some((cell) => cell !== "")) return false;
  const ends = first.cells.slice(0, 2);
  const recurs = rest.some(({ cells }) => cells.some((cell) => cell !== "" && ends.includes(cell)));
  return recurs || ends.every((cell) => /^\d+$/.test(cell));
}

/** Numbers for headings: as many as the first row has cells, or as `choice` needs of a longer row. */
function numberedHeader(records: readonly TableRecord[], { entries }: ColumnChoice): string[] {
  const widest = records.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const length = Math.max(records[0].cells.length, Math.min(widest, Math.max(...entries.map(Number))));
  return Array.from({ length }, (_, column) => String(column + 1));
}

/** R's `write.table` quotes its headings, and gives none to the quoted row numbers that begin the rows. */
function hasRowNumbers(
  [top, ...rest]: readonly TableRecord[],
  rows: readonly Row[],
  layout: Layout,
): boolean {
  return (
    layout.hasHeader &&
    layout.first.text.startsWith('"') &&
    rows.every(({ line, text }) => line <= top.lastLine || /^"\d+"[ \t]/.test(text)) &&
    rest.every(({ cells }) => cells.length === top.cells.length + 1) &&
    rest.some(({ cells }) => cells.at(-1) !== "")
  );
}

/** The header up to its last heading, if that one is over lists of parents: they may spill past it. */
function upToOpenList(header: readonly string[], { rowIs, parents }: Columns): readonly string[] | undefined {
  const last = header.findLastIndex((heading) => heading !== "");
  return rowIs === "item" && parents.includes(last) && holdsLists(header[last])
    ? header.slice(0, last + 1)
    : undefined;
}

/** A cell too many, or between spaces one too few, would shift the others into the wrong columns. */
function checkWidths(
  header: readonly string[],
  records: readonly TableRecord[],
  columns: Columns,
  layout: Layout,
  spills: boolean,
): void {
  const optional = columns.rowIs === "edge" ? [columns.item, ...columns.parents] : columns.parents;
  const fewest =
    layout.separator === SPACES ? header.findLastIndex((_, at) => !optional.includes(at)) + 1 : 0;
  for (const { cells, line } of records) {
    const width = cells.findLastIndex((cell) => cell !== "") + 1;
    if (cells.length >= fewest && (width <= header.length || spills)) continue;
    const advice = width > header.length ? "; put quotes around a cell that holds the separator" : "";
    throw new InputError(`expected ${counted(header.length, "cell")}, found ${cells.length}${advice}`, {
      line,
    });
  }
}

/** Gives all cells that look alike the first one's spelling: accents may be composed or not, spaces unbreakable. */
function withOneSpelling(records: readonly TableRecord[], { item, parents }: Columns): TableRecord[] {
  const spellings = new Map<string, string>();
  const respell = (cell: string, column: number): string => {
    if (!/\P{ASCII}/u.test(cell) || (column !== item && !parents.includes(column))) return cell;
    const spaced = cell.replaceAll("\u00a0", " ");
    const key = spaced.normalize();
    if (!spellings.has(key)) spellings.set(key, spaced);
    return spellings.get(key) ?? spaced;
  };
  return records.map((record) => ({ ...record, cells: record.cells.map(respell) }));
}

/** Adds one edge a row, and returns each row's later node. A row with one end only declares that node. */
function addEdgeRows(records: readonly TableRecord[], { item, parents }: Columns, file: GraphFile): number[] {
  return records.map(({ cells, line }) => {
    const [first, second] = [cells[parents[0]], cells[item]]
      .filter(Boolean)
      .map((id) => file.names.intern(id));
    if (first === undefined) throw new InputError("expected the ends of an edge, found neither", { line });
    if (second !== undefined) file.addEdge(first, second, line);
    return second ?? first;
  });
}

/** A full row right above the header could be data, so passing over it is worth a word. */
function noteDoubtfulTitle(rows: readonly Row[], { first, separator }: Layout, file: GraphFile): void {
  const above = rows.find(({ line, text }) => line === first.line - 1 && !text.startsWith("#"));
  const cells = above ? roughCells(above, separator) : [];
  if (cells.length !== roughCells(first, separator).length || cells.includes("")) return;
  file.notes.push({
    line: first.line,
    message: "this is taken for the header, and all above it for a title",
  });
}

function noteTotals(last: TableRecord | undefined, file: GraphFile): void {
  if (!last || !/^((grand )?totals?:?|\(\d+ rows?\))$/i.test(last.cells[0])) return;
  file.notes.push({ line: last.line, message: "this is read as data; remove it if it is a row of totals" });
}

/** Reads a table of edges, or of items and their parents. The text's line ends are `\n`. */
export function readTable(text: string, choice: ColumnChoice | undefined): GraphFile {
  const rows = firstRows(text);
  const layout = findLayout(rows, choice);
  const all = layout ? readRecords(text, layout) : [];
  if (!layout || all.length === 0) throw new InputError("expected a table, found no rows");

  const top = all[0].cells;
  const given = choice ?? (!layout.hasHeader && isBarePairs(all) ? FIRST_TWO : undefined);
  // Without a header the first row is data, so its cells must not pass for the numbers of columns.
  const isNumbered = !layout.hasHeader && given?.entries.every(isColumnNumber);
  const headings = hasRowNumbers(all, rows, layout) ? ["", ...top] : top;
  const header = given && isNumbered ? numberedHeader(all, given) : headings;
  const columns = chooseColumns(header, given, all[0].line);
  // Joining tables repeats their header.
  const isHeader = ({ cells }: TableRecord): boolean =>
    top.every((heading, column) => cells[column] === heading);
  const data = isNumbered ? all : all.filter((record) => !isHeader(record));
  const open = layout.hasHeader ? upToOpenList(header, columns) : undefined;
  checkWidths(header, data, columns, layout, open !== undefined);

  const file = new GraphFile();
  if (layout.hasHeader) noteDoubtfulTitle(rows, layout, file);
  noteTotals(data.at(-1), file);
  const records = /\P{ASCII}/u.test(text) ? withOneSpelling(data, columns) : data;
  file.rows = {
    headerLines: isNumbered ? all[0].line - 1 : all[0].lastLine,
    lastLines: records.map(({ lastLine }) => lastLine),
    owners:
      columns.rowIs === "edge"
        ? addEdgeRows(records, columns, file)
        : addItemRows(open ?? header, records, columns, !choice, file),
  };
  return file;
}
