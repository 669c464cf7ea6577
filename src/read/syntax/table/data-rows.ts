// The rows under a header as a table: which of them are data, and whether their cells are in their columns.
import { FaultError } from "../../../text/fault.js";
import { ROW_WORDING } from "../../rows/faults.js";
import { type ColumnChoice, columnsOf, matchColumn } from "../../schema/columns.js";
import type { TableStart } from "../../schema/find-start.js";
import {
  countSureHeadings,
  edgeColumns,
  hintsOf,
  holdsLists,
  idColumn,
  idRank,
  KEY_RANK,
} from "../../schema/headings.js";
import { filled, isComment, SPACES, shownRow } from "../../schema/sample.js";
import type { TextRow } from "./records.js";

const TOTALS = /^(((grand )?totals?|mean|average|разом|[ув]сього):?|\(\d+ rows?\))$/i;
const MEAN = /^(mean|average)$/i;
const REMARK = /^(sources?|notes?): /i;

/** For how many footers the rows are searched, each at the cost of one pass. */
const MAX_NAMED = 3;

/** What the rows are expected to look like. */
interface RowShape {
  /** All the rows under the header, anew at each call. */
  readonly rows: () => Iterable<TextRow>;
  readonly start: TableStart;
  readonly headings: readonly string[];
  /** The columns that may name other items. */
  readonly references: readonly number[];
  readonly spill?: number;
}

function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell !== "") + 1;
}

function someRow(
  { rows, start }: Pick<RowShape, "rows" | "start">,
  test: (row: TextRow) => boolean,
): boolean {
  for (const row of rows()) if (isData(row, start) && test(row)) return true;
  return false;
}

export function shapeOf(
  rows: RowShape["rows"],
  start: TableStart,
  headings: readonly string[],
  choice?: ColumnChoice,
): RowShape {
  const [hints, all] = [hintsOf(headings), [...headings.keys()]];
  const chosen = choice && columnsOf(choice).flatMap((entry) => matchColumn(headings, entry));
  const ends = chosen ? chosen.filter(() => choice.rowIs === "edge") : edgeColumns(headings).flat();
  const known = all.filter((at) => ends.includes(at) || (chosen ? chosen.includes(at, 1) : hints[at]));
  const [references, last] = [known.length > 0 ? known : all, widthOf(headings) - 1];
  const isOpen = start.header !== "none" && references.includes(last) && !ends.includes(last);
  // Blank headings may be over the rest of a list that is known by its heading. Cells past a gap are side notes.
  const hasGap = ({ cells }: TextRow): boolean => cells.slice(last, widthOf(cells)).includes("");
  const isList = isOpen && holdsLists(headings[last], hints[last]);
  const spills = isList && (last === all.length - 1 || (hints[last] && !someRow({ rows, start }, hasGap)));
  return { rows, start, headings, references, spill: spills ? last : undefined };
}

/** False for empty rows and comments. A spreadsheet quotes a comment that holds the delimiter, and leaves it alone in its row. */
export function isData({ cells, hasQuotedHash }: TextRow, { delimiter, isPlink }: TableStart): boolean {
  const [first] = cells;
  if (first !== "" && first[0] !== "#") return true;
  if (first === "" || (hasQuotedHash && isComment(first)) || (first === "#" && delimiter.trim() !== ""))
    return widthOf(cells) > 1;
  return !(isPlink || isComment(first) || (cells.length === 1 && /^#[\p{L}#]/u.test(first)));
}

/** Under a gap, anything that looks like a header. Elsewhere, one that begins as the first does and has a known heading. */
function isSecondHeader(row: TextRow, last: TextRow, header: readonly string[]): boolean {
  const { cells } = row;
  const at = header.findIndex(Boolean);
  const isUnderGap = row.line > last.lastLine + 1;
  const beginsAlike = cells[at] === header[at];
  if (at < 0 || !(isUnderGap || beginsAlike) || filled(row) < 2 || /\d/.test(cells.join())) return false;
  if (!isUnderGap) return hintsOf(cells.slice(at + 1)).some(Boolean);
  return beginsAlike || countSureHeadings(cells) > 0 || idRank(cells[at] ?? "") < KEY_RANK;
}

/** Totals, or a remark under a gap, that either names no other item or is words among ids that are numbers. */
function mayBeFooter(row: TextRow, last: TextRow, { references, headings }: RowShape): boolean {
  // A table need not begin in a sheet's first column.
  let left = 0;
  while (row.cells[left] === "" && headings[left] === "") left++;
  const first = row.cells[left] ?? "";
  const isTotals = TOTALS.test(first);
  const isSetOff = row.line > last.lastLine + 1;
  if (!isTotals && !(isSetOff && filled(row) === 1 && first.includes(" "))) return false;
  // Among ids that are words, `Mean` is a topic or a step like any other.
  if (MEAN.test(first) && !isSetOff && !/\d/.test(last.cells[left])) return false;
  if (/^\d+$/.test(last.cells[left])) return true;
  if (!isTotals) return REMARK.test(first) || (row.cells.length === 1 && last.cells.length > 2);
  const name = references.length < headings.length ? /./ : /\p{L}/u;
  const columns = [...references, idColumn(headings) ?? left];
  return !columns.some((at) => at > left && name.test(row.cells[at] ?? ""));
}

/** A last step may be called `Total`. It is an item if another row names it. */
function isNamed(footer: TextRow, shape: RowShape): boolean {
  const name = footer.cells.find(Boolean) ?? "";
  const names = (cell = ""): boolean =>
    cell.includes(name) && cell.split(/[,;|\n]/).some((own) => own.trim() === name);
  return someRow(
    shape,
    ({ line, cells }) => line < footer.line && shape.references.some((at) => names(cells[at])),
  );
}

/**
 * Without comments, repeats of the header, and the footers at the end. A cell too many, or between spaces one too few,
 * would shift the others into the wrong columns, and is refused.
 */
export function* dataRows(shape: RowShape): Generator<TextRow> {
  const { rows, start, headings, references, spill } = shape;
  const [header, expected] = [start.header === "none" ? [] : start.first.cells, headings.length];
  const optional = new Set(references);
  const needed = start.isPlink ? 4 : headings.findLastIndex((_, at) => !optional.has(at)) + 1;
  const fewest = start.delimiter === SPACES ? needed : 0;
  // An empty cell too many is harmless if every row has it, or if the row names nobody.
  const usual = Math.min(...start.below.map(({ cells }) => cells.length));
  const isShifted = (cells: readonly string[]): boolean =>
    widthOf(cells) > expected || (cells.length > usual && references.some((at) => cells[at]));
  const held: TextRow[] = [];
  let last: TextRow | undefined;
  for (const row of rows()) {
    const { cells } = row;
    if (!isData(row, start) || (cells[0] === header[0] && header.every((own, at) => cells[at] === own)))
      continue;
    if (last && isSecondHeader(row, last, header))
      throw new FaultError(ROW_WORDING, { kind: "second-table", text: shownRow(row) }, row);
    if (last && mayBeFooter(row, last, shape) && held.push(row)) continue;
    if (held.length > 0) yield* held.splice(0);
    last = row;
    if (spill !== undefined && cells.length > spill + 1)
      yield { ...row, cells: [...cells.slice(0, spill), cells.slice(spill).filter(Boolean).join("\n")] };
    else if (cells.length >= fewest && (cells.length <= expected || start.isPlink || !isShifted(cells)))
      yield row;
    else throw new FaultError(ROW_WORDING, { kind: "row-width", expected, found: cells.length }, row);
  }
  yield* held.slice(0, MAX_NAMED).filter((row) => isNamed(row, shape));
}
