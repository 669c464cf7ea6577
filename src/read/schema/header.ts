// What is left to settle about a table's header, once it is found.
import type { ReadOptions } from "../common/options.js";
import type { Preview } from "../common/preview.js";
import { choiceOf } from "./columns.js";
import type { TableStart } from "./find-start.js";
import { hintsOf, holdsLists } from "./headings.js";
import { Question } from "./question.js";
import { filled, recurs, type SampleRow, shownRow } from "./sample.js";

function rowsBelow({ rows, first }: TableStart): SampleRow[] {
  return rows.filter(({ line }) => line > first.line);
}

/** R's `write.table` gives no heading to the names that begin its rows: quoted ones, or else 1, 2, 3… */
export function hasRowNames(start: TableStart): boolean {
  const [below, { cells, text }, hint] = [rowsBelow(start), start.first, hintsOf(start.first.cells).at(-1)];
  const areWider = below.every((row) => row.cells.length === cells.length + 1);
  if (start.header === "none" || !areWider || !below.some((row) => row.cells.at(-1))) return false;
  const canSpill = hint && holdsLists(cells[cells.length - 1], hint);
  if (text[0] === '"') return below.every((row) => (canSpill ? /^"\d+"[ \t]/ : /^"/).test(row.text));
  const areCounted = below.length > 1 && below.every((row, at) => row.cells[0] === `${at + 1}`);
  return areCounted && !canSpill && /\s/.test(start.delimiter);
}

/** Asks about a row that may be data or not: the first under chosen numbers, a lone cell, or one above the header. */
export function checkHeader(start: TableStart, options: ReadOptions): void {
  const [{ rows, first, header }, below] = [start, rowsBelow(start)];
  if (choiceOf(options)?.headerLine !== undefined || start.isPlink) return;
  const [asHeader, asRow] = [first.line, 0].map((line) => ({
    columns: `${options.columns ?? "1,2"}@${line}`,
  }));
  const fault = { kind: "header-or-row", text: shownRow(first) } as const;
  if (header === "likely" && /^[\d,:]+(=|$)/.test(options.columns ?? ""))
    throw new Question(fault, first.line, [asHeader, asRow]);
  const isLone = filled(first) === 1 && below.length > 0 && below.every((row) => filled(row) > 1);
  if (isLone && !recurs(first, below)) throw new Question(fault, first.line, [{ skip: first.line }, asRow]);
  // Sorting a file can leave its header among the rows.
  const starts = below.map(({ cells }) => ({ cells: cells.slice(0, 3) }));
  const isLike = (row: SampleRow): boolean =>
    row.cells.length === first.cells.length && filled(row) > 1 && row.text[0] !== "#";
  const isData = (row: SampleRow): boolean =>
    filled(row) > 2 || (filled(row) >= filled(first) && row.line === first.line - 1) || recurs(row, starts);
  const stray = rows.find((row) => row.line < first.line && isLike(row) && isData(row));
  if (!stray) return;
  const above = { kind: "row-above-header", text: shownRow(stray), headerLine: first.line } as const;
  throw new Question(above, stray.line, [{ skip: first.line - 1 }]);
}

/** The rows around the likeliest header. */
export function previewOf(start: TableStart | undefined): Preview | undefined {
  if (!start) return undefined;
  const { rows, first, header } = start;
  const top = { ...first, cells: hasRowNames(start) ? ["", ...first.cells] : first.cells };
  const shown = [
    ...rows.filter(({ line }) => line < first.line).slice(-5),
    top,
    ...rowsBelow(start).slice(0, 10),
  ];
  return { headerLine: header === "none" ? 0 : first.line, rows: shown };
}
