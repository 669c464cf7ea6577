// Where a table begins, and what separates its cells.
import { type ColumnChoice, isColumnNumber, matchColumn } from "../columns.js";
import { countSureHeadings, hintedEdgeColumns, hintsOf, parentColumns } from "./headings.js";
import { DELIMITERS, type Line, roughCells, SPACES } from "./sample.js";

export interface TableStart {
  readonly delimiter: string;
  /** The header, or else the first row of data. */
  readonly first: Line;
  /** `hinted` is a header by a word such as `prereq` alone. */
  readonly header: "sure" | "hinted" | "none";
}

/** What no table needs above its first row: comments as KONECT and Matrix Market write them, and Excel's hint. */
export const PREAMBLE = /^(\s*#(\s|$)|%[%\s]|%$|sep=.$)/i;

/** The share of the cells that are headings which we need; 0 when this is no header. */
export function headingShare(cells: readonly string[], choice: ColumnChoice | undefined): number {
  if (!choice || choice.entries.every(isColumnNumber)) return countSureHeadings(cells) / cells.length;
  const isComplete = choice.entries.every((entry) => matchColumn(cells, entry).length > 0);
  return isComplete ? choice.entries.length / cells.length : 0;
}

/** Whether a row hints at a graph, and, unlike a row of data, shares none of its words with the others. */
export function hintsAtHeader(cells: readonly string[], others: readonly (readonly string[])[]): boolean {
  const words = cells.filter((cell) => cell !== "");
  const isHinted = hintsOf(cells).some(Boolean) || hintedEdgeColumns(cells).length > 0;
  if (
    words.length < 2 ||
    others.length < 2 ||
    !isHinted ||
    /\d$/.test(words[0]) ||
    words.some((word) => /^\d+$/.test(word))
  )
    return false;
  const own = new Set(words);
  return others.every((row) => row.join() === cells.join() || !row.some((cell) => own.has(cell)));
}

/** R writes no heading over its row names, so the rows under its header may be one cell wider. */
function fits(header: readonly string[], row: readonly string[], { text }: Line): boolean {
  return (
    row.length === header.length ||
    ((text.startsWith('"') || row[0] === "1") && row.length === header.length + 1)
  );
}

/** A title can hold the words of a header, so the best line wins, and its width must recur below it. */
function spacedHeader(lines: readonly Line[], choice: ColumnChoice | undefined): Line | undefined {
  const cells = lines.map((line) => roughCells(line, SPACES));
  const shares = cells.map((own, index) => {
    const share = headingShare(own, choice);
    return share === 1 || cells.slice(index + 1).some((row) => fits(own, row, lines[index])) ? share : 0;
  });
  const best = Math.max(...shares);
  return best > 0 ? lines[shares.indexOf(best)] : undefined;
}

/** The delimiter that most of the lines hold, the first among them. */
function commonDelimiter(lines: readonly Line[]): string {
  const isCommon = (delimiter: string): boolean =>
    lines.filter((line) => roughCells(line, delimiter).length > 1).length * 2 > lines.length;
  return DELIMITERS.find(isCommon) ?? SPACES;
}

/** A row that hints at a graph and is fuller than all above it, which are then a title. */
function hintedHeader(lines: readonly Line[], delimiter: string): Line | undefined {
  const rows = lines.map((line) => roughCells(line, delimiter));
  const filled = rows.map((cells) => cells.filter((cell) => cell !== "").length);
  const isTop = (index: number): boolean =>
    delimiter === SPACES
      ? index ===
        rows.findIndex(
          (own, at) => fits(own, rows[at + 1] ?? own, lines[at]) || parentColumns(own).length > 0,
        )
      : filled.slice(0, index).every((above) => above < filled[index]);
  const headers = lines.filter((_, index) => isTop(index) && hintsAtHeader(rows[index], rows.slice(index)));
  // Two cells, such as `Dependencies,May`, may yet be a title.
  const [first] = headers;
  return first && filled[lines.indexOf(first)] > 2 ? first : headers.at(-1);
}

/** Undefined when there are no rows. */
export function findTableStart(
  lines: readonly Line[],
  choice: ColumnChoice | undefined,
): TableStart | undefined {
  for (const first of lines) {
    const delimiter = DELIMITERS.find(
      (own) => first.text.includes(own) && headingShare(roughCells(first, own), choice) > 0,
    );
    if (delimiter) return { delimiter, first, header: "sure" };
  }
  const spaced = spacedHeader(lines, choice);
  if (spaced) return { delimiter: SPACES, first: spaced, header: "sure" };
  const data = lines.filter(({ text }) => !PREAMBLE.test(text));
  const delimiter = commonDelimiter(data);
  const hinted = hintedHeader(data, delimiter);
  return data[0] && { delimiter, first: hinted ?? data[0], header: hinted ? "hinted" : "none" };
}
