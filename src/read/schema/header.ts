// What is left to settle about a table's header, once it is found.
import type { ReadOptions } from "../common/options.js";
import type { Preview } from "../common/preview.js";
import { choiceOf } from "./columns.js";
import type { TableStart } from "./find-start.js";
import { hintsOf, holdsLists } from "./headings.js";
import { Question } from "./question.js";
import { filled, recurs, type SampleRow, shownRow } from "./sample.js";

/** R's `write.table` gives no heading to the names that begin its rows: quoted ones, or else 1, 2, 3… */
export function hasRowNames({ first: { cells, text }, below, header, delimiter }: TableStart): boolean {
  const areWider = below.every((row) => row.cells.length === cells.length + 1);
  if (header === "none" || !areWider || !below.some((row) => row.cells.at(-1))) return false;
  const hint = hintsOf(cells).at(-1);
  const canSpill = hint && holdsLists(cells[cells.length - 1], hint);
  if (text[0] === '"') return below.every((row) => (canSpill ? /^"\d+"[ \t]/ : /^"/).test(row.text));
  const areCounted = below.length > 1 && below.every((row, at) => row.cells[0] === `${at + 1}`);
  return areCounted && !canSpill && /\s/.test(delimiter);
}

/** Asks about a row that may be data or not: the first under chosen numbers, a lone cell, or one above the header. */
export function checkHeader(start: TableStart, options: ReadOptions): void {
  const { rows, first, below, header } = start;
  if (choiceOf(options)?.headerLine !== undefined || start.isPlink) return;
  const headerAt = (line: number): ReadOptions => ({ columns: `${options.columns ?? "1,2"}@${line}` });
  const fault = { kind: "header-or-row", text: shownRow(first) } as const;
  if (header === "likely" && /^[\d,:]+(=|$)/.test(options.columns ?? ""))
    throw new Question(fault, first.line, [headerAt(first.line), headerAt(0)]);
  const isLone =
    filled(first) === 1 && below[0] && below.every((row) => filled(row) > 1) && !recurs(first, below);
  if (isLone) throw new Question(fault, first.line, [{ skip: first.line }, headerAt(0)]);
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
  const { rows, first, below, header } = start;
  const top = { ...first, cells: hasRowNames(start) ? ["", ...first.cells] : first.cells };
  const above = rows.filter(({ line }) => line < first.line).slice(-5);
  return { headerLine: header === "none" ? 0 : first.line, rows: [...above, top, ...below.slice(0, 10)] };
}
