// The first part of a schema: what separates the cells, and which row is the header.
import type { ReadOptions } from "../common/options.js";
import { type ColumnChoice, choiceOf, columnsOf, isNumber, matchColumn } from "./columns.js";
import { countSureHeadings, hintsOf, idRank, KEY_RANK } from "./headings.js";
import { isPlink } from "./presets.js";
import { DELIMITERS, filled, type Line, recurs, roughCells, type SampleRow, SPACES } from "./sample.js";

/** A header has known headings, or a word such as `prereq`, or only the look of one. */
type Header = "known" | "hinted" | "likely" | "none";

export interface TableStart {
  readonly delimiter: string;
  /** The first rows, without the comments. */
  readonly rows: readonly SampleRow[];
  /** The header, or else the first row. */
  readonly first: SampleRow;
  /** Those of `rows` after `first`. */
  readonly below: readonly SampleRow[];
  readonly header: Header;
  readonly isPlink?: boolean;
}

const MAX_TITLES = 5;
/** Comments, also as KONECT and Matrix Market write them, and Excel's hint at the delimiter. */
const PREAMBLE = /^(\s*#(\s|$)|%[%\s]|%$|sep=.$)/i;

/** The share of the cells that are headings which we need; 0 when this is no header. */
export function headingShare(cells: readonly string[], choice: ColumnChoice | undefined): number {
  const entries = choice ? columnsOf(choice) : [];
  if (cells.length < 2) return 0;
  if (entries.every(isNumber)) return countSureHeadings(cells) / cells.length;
  return entries.every((entry) => matchColumn(cells, entry).length > 0) ? entries.length / cells.length : 0;
}

/** The first row with known headings. Where spaces part the cells a title may have such words too, so the row with most wins. */
function knownHeader(rows: SampleRow[], delimiter: string, choice?: ColumnChoice): SampleRow | undefined {
  const shares = rows.map(({ cells }, at) => {
    const share = headingShare(cells, choice);
    if (delimiter !== SPACES) return Math.ceil(share);
    return share === 1 || rows.slice(at + 1).some((row) => row.cells.length === cells.length) ? share : 0;
  });
  return shares.some(Boolean) ? rows[shares.indexOf(Math.max(...shares))] : undefined;
}

/** Words, and not ids such as `A12`, or `cow1` above `cow2`, or numbers, or names that come again. */
function looksLikeHeader(row: SampleRow, below: readonly SampleRow[]): boolean {
  const [own, next] = [row, below[0]].map((it) => it?.cells[0].replace(/\d/g, "0"));
  if (!row.cells.slice(1).some(Boolean) || !below.some((it) => filled(it) > 1 && it.text !== row.text))
    return false;
  if (/0.*0/.test(own) || (own.includes("0") && own === next.replace(/0+/g, "0"))) return false;
  // `Plan,2024` is a title.
  const hasNumber = row.cells.slice(0, filled(row) > 2 ? undefined : 1).some((cell) => /^\d+$/.test(cell));
  return idRank(own) < KEY_RANK || !(hasNumber || recurs(row, below));
}

/** The rows that look like a header, and have only titles above them. */
function likelyHeaders(rows: readonly SampleRow[], delimiter: string): SampleRow[] {
  return rows.filter((row, at) => {
    const isShort = (title: SampleRow): boolean =>
      delimiter !== SPACES && filled(title) < Math.min(3, filled(row));
    const isTitle = (title: SampleRow): boolean =>
      (title.text[0] === "#" || isShort(title)) && !recurs(title, rows.slice(at));
    return rows.slice(0, at).every(isTitle) && looksLikeHeader(row, rows.slice(at + 1));
  });
}

/** `all` are the first rows, cut at `delimiter`. Undefined when there are none. */
export function findStart(all: SampleRow[], delimiter: string, options: ReadOptions): TableStart | undefined {
  const choice = choiceOf(options);
  // `#` heads a column of numbers, where the row below is as wide and some heading is known.
  const isNumbered = ({ cells }: SampleRow, at: number): boolean =>
    cells[0] === "#" && cells.length === all[at + 1]?.cells.length && hintsOf(cells).some(Boolean);
  const rows = all.filter((row, at) => !PREAMBLE.test(row.text) || isNumbered(row, at));
  const startAt = (first: SampleRow | undefined, header: Header, isPlink = false): TableStart | undefined =>
    first && { delimiter, rows, first, below: rows.filter(({ line }) => line > first.line), header, isPlink };
  const told = all.find(({ line }) => line === choice?.headerLine);
  if (choice?.headerLine) return startAt(told, "known");
  const mayHaveHeader = choice?.headerLine !== 0;
  const known = mayHaveHeader ? knownHeader(all, delimiter, choice) : undefined;
  const data = rows.filter(({ text }) => text[0] !== "#");
  // In `F child dad mom 1`, the sex shows that the words are no headings.
  if (/\s/.test(delimiter) && (!known || /^[012]$/.test(known.cells[4])) && isPlink(data, options))
    return startAt(data[0], /sex|gender/i.test(data[0].cells[4]) ? "known" : "none", true);
  const likely = known || !mayHaveHeader ? [] : likelyHeaders(rows, delimiter);
  const hinted = likely.findLast(({ cells }) => hintsOf(cells).some(Boolean));
  const header = known ? "known" : hinted ? "hinted" : likely.length > 0 ? "likely" : "none";
  return startAt(known ?? hinted ?? likely.at(-1) ?? rows[0], header);
}

/** The delimiter is the one that shows a known table; or else, of those in most lines, the one that cuts most evenly. */
export function findTextStart(lines: readonly Line[], options: ReadOptions): TableStart | undefined {
  const merit = ({ rows, first, header, delimiter, isPlink }: TableStart): number => {
    if (isPlink || (header === "known" && headingShare(first.cells, choiceOf(options)) > 0))
      return 3 * lines.length;
    const body = rows.filter(({ line }, at) => line >= first.line || at >= MAX_TITLES);
    const widths = body.map(({ cells }) => cells.length).filter((width) => width > 1);
    const even = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return even + (delimiter !== SPACES && widths.length * 2 > body.length ? lines.length : 0);
  };
  const cut = (delimiter: string): SampleRow[] =>
    lines.map((line) => ({ ...line, cells: roughCells(line, delimiter) }));
  const starts = [...DELIMITERS, SPACES].flatMap(
    (delimiter) => findStart(cut(delimiter), delimiter, options) ?? [],
  );
  return starts.sort((a, b) => merit(b) - merit(a))[0];
}
