// Delimited text to rows of cells. It goes a piece at a time, so that few rows are ever held. d3-dsv parses quotes.
import { dsvFormat } from "d3-dsv";
import { FaultError } from "../../../text/fault.js";
import { countLineBreaks, withUnixLines } from "../../../text/text.js";
import { ROW_WORDING } from "../../rows/faults.js";
import { SPACES } from "../../schema/sample.js";
import type { Row } from "../../schema/table.js";

export interface TextRow extends Row {
  readonly cells: readonly string[];
  /** Whether the first cell begins with `#` inside quotes. */
  readonly hasQuotedHash?: boolean;
}

const PIECE_LENGTH = 1 << 14;
const QUOTED = '"[^"]*(?:""[^"]*)*';

/** The offset after the first line end from `offset` on. */
function endOfLine(text: string, offset: number): number {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = offset;
  return lineEnd.test(text) ? lineEnd.lastIndex : text.length;
}

/** One space between cells and none around them. Quoted cells and the count of lines stay as they are. */
function withSingleSpaces(text: string): string {
  return text
    .replace(/(?<!\S)"[^"]*"|[ \t]{2,}|\t/g, (match) => (match[0] === '"' ? match : " "))
    .replace(/(?<![^\n]) | (?![^\n])/g, "");
}

/** `fault` is the offset of a quote that opens a cell and is not closed. It `mayClose` in the text after the piece. */
type Requoted = { strict: string; fault?: number; mayClose?: boolean };

/** The parser takes strict CSV. This drops the spaces around quoted cells, and quotes a cell such as `"Big" Al`. */
function withStrictQuotes(piece: string, delimiter: string): Requoted {
  const [start, end] = [`(?<![^${delimiter}\n])`, `(?![^${delimiter}\n])`];
  if (!piece.replace(new RegExp(`${start}${QUOTED}"${end}`, "g"), "").includes('"')) return { strict: piece };
  const padding = delimiter === SPACES ? "" : " *";
  const cell = new RegExp(
    `${start}(?:${padding}(${QUOTED}")${padding}${end}|${QUOTED}(")?[^${delimiter}\n]*|${padding}${QUOTED}$)`,
    "g",
  );
  let fault: number | undefined;
  let mayClose = false;
  const strict = piece.replace(cell, (match, sound?: string, closing?: string, offset = 0) => {
    if (sound !== undefined) return sound;
    if (fault === undefined && (!closing || match.includes("\n"))) [fault, mayClose] = [offset, !closing];
    return `"${match.replaceAll('"', '""')}"`;
  });
  return { strict, fault, mayClose };
}

/** The piece of whole rows that begins at `start`, on `line`, as strict CSV; and where it ends in `text`. */
function pieceAt(text: string, start: number, line: number, delimiter: string): [csv: string, end: number] {
  for (let length = PIECE_LENGTH; ; length *= 4) {
    const end = endOfLine(text, start + length);
    const lines = withUnixLines(text.slice(start, end));
    const piece = delimiter === SPACES ? withSingleSpaces(lines) : lines;
    if (!piece.includes('"')) return [piece, end];
    const { strict, fault, mayClose } = withStrictQuotes(piece, delimiter);
    if (mayClose && end < text.length) continue;
    if (fault === undefined) return [strict, end];
    const place = { line: line + countLineBreaks(piece.slice(0, fault)) };
    throw new FaultError(ROW_WORDING, { kind: "quote-unclosed" }, place);
  }
}

/** The rows of a piece that has no quotes. Jumping from one delimiter to the next takes half the parser's time. */
function plainRows(piece: string, delimiter: string): string[][] {
  const rows: string[][] = [];
  for (let start = 0, next = piece.indexOf(delimiter); start < piece.length; ) {
    const lineEnd = piece.indexOf("\n", start);
    const end = lineEnd < 0 ? piece.length : lineEnd;
    const cells: string[] = [];
    for (; next >= 0 && next < end; next = piece.indexOf(delimiter, start)) {
      cells.push(piece.slice(start, next));
      start = next + 1;
    }
    cells.push(piece.slice(start, end));
    rows.push(cells);
    start = end + 1;
  }
  return rows;
}

/** Every row from `firstLine` on, empty ones too, with its cells trimmed. */
export function* records(text: string, delimiter: string, firstLine: number): Generator<TextRow> {
  const { parseRows } = dsvFormat(delimiter);
  // Anything but visible ASCII may be a blank, and this is far quicker to look for than blanks are.
  const padding = new RegExp(`[^!-~\n${delimiter}]`);
  let start = 0;
  let line = 1;
  for (; line < firstLine; line++) start = endOfLine(text, start);
  while (start < text.length) {
    const [strict, end] = pieceAt(text, start, line, delimiter);
    const hasQuotes = strict.includes('"');
    const hasPadding = padding.test(strict);
    const top = line;
    const lines = strict.includes('"#') ? strict.split("\n") : undefined;
    for (const cells of hasQuotes ? parseRows(strict) : plainRows(strict, delimiter)) {
      let lastLine = line;
      for (let column = 0; (hasQuotes || hasPadding) && column < cells.length; column++) {
        if (hasQuotes) lastLine += countLineBreaks(cells[column]);
        cells[column] = cells[column].trim();
      }
      yield { cells, line, lastLine, hasQuotedHash: lines?.[line - top].startsWith('"#') };
      line = lastLine + 1;
    }
    start = end;
  }
}
