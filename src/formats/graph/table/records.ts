import { CsvError, parse } from "csv-parse/sync";
import { InputError } from "../../../base/input-error.js";
import { isComment, type Layout, SPACES } from "./layout.js";

/** One row of a table: its trimmed cells, and the lines that it takes. */
export interface TableRecord {
  readonly cells: readonly string[];
  readonly line: number;
  readonly lastLine: number;
}

/** Markdown and database shells draw one under the header. */
const RULE = /^[:+]*[-=]{3}[-=:+]*$/;

/** Neither empty nor a comment. The separator may be the blank that follows a comment's sign. */
function isData(cells: readonly string[], separator: string): boolean {
  if (cells[0] === "#" && separator.trim() !== "")
    return cells.some((cell, column) => column > 0 && cell !== "");
  return !isComment(cells[0]) && cells.some((cell) => cell !== "");
}

function fromLine(text: string, line: number): string {
  let offset = 0;
  for (let skipped = 1; skipped < line; skipped++) offset = text.indexOf("\n", offset) + 1;
  return text.slice(offset);
}

/** One space between cells and none around them. Quoted cells and the count of lines stay as they are. */
function withSingleSpaces(text: string): string {
  return text
    .replace(/^\s*# /, "")
    .replace(/(?<!\S)"[^"]*"|[ \t]+/g, (match) => (match[0] === '"' ? match : " "))
    .replace(/^ | $/gm, "");
}

/** No spaces around quoted cells. The parser's own trimming would refuse a cell such as `"Big" Al`. */
function withoutPadding(text: string, separator: string): string {
  const quotedCell = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*") *(?=[${separator}]|$)`, "gm");
  return text.includes(' "') || text.includes('" ') ? text.replace(quotedCell, "$1$2") : text;
}

function countBreaks(cells: readonly string[]): number {
  let count = 0;
  for (const cell of cells) if (cell.includes("\n")) count += cell.split("\n").length - 1;
  return count;
}

function strayQuote(line: number): InputError {
  return new InputError("expected a quoted cell to end with its quote, found none there", { line });
}

/** Every row of `text`, empty ones too, or the first `count` of them. */
function parseRows(text: string, delimiter: string, count?: number): string[][] {
  // The parser makes and drops an error for each row of another width, and tracing those is slow.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parse(text, {
      delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      to: count,
    });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The rows up to a quote that is never closed. The parser itself tells only where the text ran out. */
function soundRows(text: string, delimiter: string): { rows: string[][]; isWhole: boolean } {
  try {
    return { rows: parseRows(text, delimiter), isWhole: true };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows: error.records ? parseRows(text, delimiter, Number(error.records)) : [], isWhole: false };
  }
}

/** The rows from `layout.first` on, without comments and empty rows. The text's line ends are `\n`. */
export function readRecords(text: string, { separator, first, hasHeader }: Layout): TableRecord[] {
  const body = fromLine(text, first.line);
  const { rows, isWhole } = soundRows(
    separator === SPACES ? withSingleSpaces(body) : withoutPadding(body, separator),
    separator,
  );
  const records: TableRecord[] = [];
  let line = first.line;
  for (const cells of rows) {
    const lastLine = line + countBreaks(cells);
    // A quote that was opened by mistake has swallowed the rows up to the next one.
    if (lastLine > line && cells.some((cell) => cell[0] === '"' && cell.includes("\n")))
      throw strayQuote(line);
    for (let column = 0; column < cells.length; column++) cells[column] = cells[column].trim();
    if (hasHeader && records.length === 1 && RULE.test(cells.join("")))
      records[0] = { ...records[0], lastLine };
    else if (isData(cells, separator) || (hasHeader && line === first.line))
      records.push({ cells, line, lastLine });
    line = lastLine + 1;
  }
  if (!isWhole) throw strayQuote(line);
  return records;
}
