// A grid of cells, from text or a sheet, as a table, and the graph in it.
import { GraphFile } from "../../../model/graph-file.js";
import { FaultError } from "../../../text/fault.js";
import { checkLimit } from "../../common/limit.js";
import type { FileOptions, ReadOptions } from "../../common/options.js";
import { readOrAsk } from "../../rows/read-or-ask.js";
import { readRows } from "../../rows/read-rows.js";
import { type ColumnChoice, choiceOf, columnsOf, placeOf } from "../../schema/columns.js";
import { SCHEMA_WORDING } from "../../schema/faults.js";
import type { TableStart } from "../../schema/find-start.js";
import { checkHeader, hasRowNames, previewOf } from "../../schema/header.js";
import { idRank, KEY_RANK } from "../../schema/headings.js";
import { PLINK } from "../../schema/presets.js";
import { recurs, SPACES } from "../../schema/sample.js";
import { firstRows, type Table } from "../../schema/table.js";
import { dataRows, isData, shapeOf } from "./data-rows.js";
import type { TextRow } from "./records.js";

export interface Grid {
  start(options: ReadOptions): TableStart | undefined;
  /** The rows from a line on, anew at each call. */
  rows(firstLine: number, delimiter: string): Iterable<TextRow>;
  /** Only saves time. */
  readonly rowCount?: number;
}

const MAX_HEADINGS = 100_000;
/** Markdown and database shells draw one under the header. */
const RULE = /^[:+]*[-=]{3}[-=:+]*$/;

function startOf(grid: Grid, options: ReadOptions): TableStart {
  const start = grid.start(options);
  if (!start) throw new FaultError(SCHEMA_WORDING, { kind: "table-empty" });
  const { rows, first, header, delimiter } = start;
  // Words that look like a header may yet come again far below.
  const isRow =
    header === "likely" &&
    idRank(first.cells[0]) >= KEY_RANK &&
    recurs(first, grid.rows(first.line + 1, delimiter));
  return isRow ? { ...start, first: rows[0], below: rows.slice(1), header: "none" } : start;
}

/** Without a header: the width of the first rows, or with a choice, of the first row or up to its last column. */
function bareWidth(grid: Grid, start: TableStart, choice: ColumnChoice | undefined): number {
  const rows = (): Iterable<TextRow> => grid.rows(start.first.line, start.delimiter);
  const widths = firstRows(rows()).flatMap((row) => (isData(row, start) ? [row.cells.length] : []));
  const places = choice ? columnsOf(choice).map((entry) => placeOf(entry) || 0) : [];
  const needed = Math.max(widths[0] ?? 0, ...places.map((place) => place + 1));
  for (const { cells } of choice ? rows() : []) if (cells.length >= needed) return needed;
  return Math.max(0, ...widths);
}

/** `headerLines` is the last line above the data. */
function tableOf(grid: Grid, start: TableStart, choice?: ColumnChoice): Table & { headerLines: number } {
  const { delimiter, first, isPlink } = start;
  const [[top, next], hasHeader] = [grid.rows(first.line, delimiter), start.header !== "none"];
  const header = top.cells.slice(delimiter === SPACES && top.cells[0] === "#" ? 1 : 0);
  const length = isPlink ? 0 : hasHeader ? header.length : bareWidth(grid, start, choice);
  checkLimit(length, MAX_HEADINGS, "columns", first.line);
  const own = hasHeader ? header : Array.from({ length }, (_, at) => String(at + 1));
  const headings = isPlink ? PLINK.headings : hasRowNames(start) ? ["", ...own] : own;
  const headerLines = hasHeader
    ? (next && RULE.test(next.cells.join("")) ? next : top).lastLine
    : first.line - 1;
  const shape = shapeOf(() => grid.rows(headerLines + 1, delimiter), start, headings, choice);
  const rows = (): Iterable<TextRow> => dataRows(shape);
  const hasHeadings = hasHeader && !isPlink;
  // Between spaces no cell can be empty, so it says "unknown" as PLINK or as R would.
  const blank = /^#?FID$/.test(headings[0]) && /\s/.test(delimiter) ? "0" : delimiter === SPACES ? "NA" : "";
  const [{ line }, { spill }, { rowCount }] = [first, shape, grid];
  return { headings, hasHeadings, line, isObjects: false, spill, blank, rowCount, rows, headerLines };
}

function readOnce(grid: Grid, options: FileOptions): GraphFile {
  const start = startOf(grid, options);
  checkHeader(start, options);
  const { delimiter, first, header, isPlink } = start;
  const own = isPlink ? { ...options, schema: options.schema ?? PLINK.schema } : options;
  const [table, file] = [tableOf(grid, start, choiceOf(own)), new GraphFile()];
  file.layout = { format: "table", delimiter, direction: "forward" };
  if (header !== "none") file.layout = { ...file.layout, headerLine: first.line };
  if (isPlink) file.layout = { ...file.layout, dialect: "plink" };
  const { newCells, ...rows } = readRows(table, own, file);
  const [top] = grid.rows(first.line, delimiter);
  const columns = [...(isPlink ? top.cells : table.headings).keys()];
  file.rows = {
    ...rows,
    headerLines: table.headerLines,
    hasRowNames: hasRowNames(start),
    cellsFrom: (line) => grid.rows(line, delimiter),
    newCells: (node, sex) => {
      const known = newCells?.(node, sex) ?? [];
      return columns.map((column) => known[column] || (table.blank ?? ""));
    },
  };
  return file;
}

export function readGrid(grid: Grid, options: FileOptions): GraphFile {
  options.onPreview?.(previewOf(grid.start(options)));
  const shown = (): (readonly string[])[] => {
    const { rows = [], headerLine = 0 } = previewOf(grid.start(options)) ?? {};
    return rows.filter(({ line }) => line >= headerLine).map(({ cells }) => cells);
  };
  return readOrAsk((own) => readOnce(grid, own), options, shown);
}
