// A workbook: which of its sheets holds the graph, and that sheet by the rules of any table.
import { InputError } from "../../../base/input-error.js";
import { type GraphFile, type Note, noteOf } from "../../../model/graph-file.js";
import { FaultTally } from "../../../model/tally.js";
import { FaultError } from "../../../text/fault.js";
import { AmbiguityError } from "../../common/ambiguity-error.js";
import type { FileOptions, ReadOptions } from "../../common/options.js";
import { lineNaming } from "../../rows/check-names.js";
import { choiceOf } from "../../schema/columns.js";
import { findStart, headingShare, type TableStart } from "../../schema/find-start.js";
import { SAMPLE_LINES, type SampleRow } from "../../schema/sample.js";
import { readGrid } from "../table/grid.js";
import { SHEETS_SHOWN, WORKBOOK_FAULTS, type WorkbookFault } from "./faults.js";
import { Sheet, UNCOMPUTED } from "./sheet.js";
import { type SheetEntry, Workbook } from "./workbook.js";

function startOf(sheet: Sheet, options: ReadOptions): TableStart | undefined {
  const rows: SampleRow[] = [];
  for (const { cells, line } of sheet.rows((options.skip ?? 0) + 1))
    if (rows.push({ cells, line, text: cells.join("\t").trimEnd() }) === SAMPLE_LINES) break;
  const start = findStart(rows, "\t", options);
  // Headings of two levels, such as Parents over Sire and Dam, end where their merged cells do.
  const lowest =
    start?.header !== "none" && rows.find(({ line }) => line === sheet.bottomOf(start?.first.line ?? 0));
  return start && lowest && headingShare(lowest.cells, choiceOf(options)) > 0
    ? { ...start, first: lowest, below: start.below.filter(({ line }) => line > lowest.line) }
    : start;
}

function sheetNamed({ sheets }: Workbook, wanted: string): SheetEntry {
  const found =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (found) return found;
  throw new FaultError(WORKBOOK_FAULTS, {
    kind: "workbook-no-sheet",
    sheet: wanted,
    sheets: sheets.map(({ name }) => name),
  });
}

function askForSheet(
  fault: WorkbookFault,
  sheets: readonly { name: string }[],
  description: string,
): AmbiguityError {
  const readings = sheets
    .slice(0, SHEETS_SHOWN)
    .map(({ name }) => ({ description, options: { sheet: name } }));
  return new AmbiguityError(noteOf(WORKBOOK_FAULTS, fault), readings, []);
}

/** The only sheet with cells, or else the only one with a graph's headings. */
function chooseSheet(sheets: readonly Sheet[], options: ReadOptions): Sheet {
  if (sheets.length === 1) return sheets[0];
  const headed = sheets.filter((sheet) => /known|hinted/.test(startOf(sheet, options)?.header ?? ""));
  if (headed.length === 1) return headed[0];
  const candidates = headed.length > 0 ? headed : sheets;
  const kind = headed.length > 0 ? "workbook-which-sheet" : "workbook-no-headings";
  throw askForSheet({ kind, count: candidates.length }, candidates, "that is the one");
}

/**
 * Ids are as the sheet shows them, such as `T-007`, unless that makes two items of one number, because its cells
 * have different formats. Then they are the numbers' values.
 */
function readSheet(sheet: Sheet, options: FileOptions): GraphFile {
  const read = (): GraphFile =>
    readGrid({ start: (own) => startOf(sheet, own), rows: (line) => sheet.rows(line) }, options);
  if (!sheet.hasPadding) return read();
  const tryToRead = (): GraphFile | InputError => {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  const itemsOf = (outcome: GraphFile | InputError): number =>
    outcome instanceof InputError ? Number.POSITIVE_INFINITY : outcome.names.count;
  const shown = tryToRead();
  sheet.togglePadding();
  const plain = tryToRead();
  const chosen = itemsOf(plain) < itemsOf(shown) ? plain : shown;
  if (chosen instanceof InputError) throw chosen;
  // A file's labels and rows are read from the sheet later.
  if (chosen === shown) sheet.togglePadding();
  return chosen;
}

/** Spreadsheets turn what is typed as `1-2` or `SEPT2` into a date. One that no row has is such a reference. */
function checkDates({ texts }: Workbook, sheet: Sheet, file: GraphFile): Note[] {
  const dates = new FaultTally(WORKBOOK_FAULTS, "workbook-date-ids");
  const rowless = new Set(sheet.dates.length > 0 ? file.rowless.view() : []);
  const isSeen = new Uint8Array(texts.count);
  for (const date of sheet.dates.view()) {
    if (isSeen[date]) continue;
    isSeen[date] = 1;
    const text = texts.text(date);
    const node = file.names.find(text);
    if (node === undefined) continue;
    dates.add(text);
    if (!rowless.has(node)) continue;
    const line = lineNaming(file, node);
    throw new FaultError(WORKBOOK_FAULTS, { kind: "workbook-date-for-id", text }, { line });
  }
  return dates.notes();
}

export function readWorkbook(bytes: Uint8Array, options: FileOptions): GraphFile {
  const book = new Workbook(bytes);
  const entries =
    options.sheet === undefined
      ? book.sheets.filter(({ isHidden }) => !isHidden)
      : [sheetNamed(book, options.sheet)];
  book.prepare(entries);
  const sheets = entries.map((entry) => new Sheet(book, entry)).filter(({ isEmpty }) => !isEmpty);
  const hidden = options.sheet === undefined ? book.sheets.filter(({ isHidden }) => isHidden) : [];
  if (sheets.length === 0)
    throw askForSheet({ kind: "workbook-empty" }, hidden, "it is in that hidden sheet");
  const sheet = chooseSheet(sheets, options);
  const file = readSheet(sheet, options);
  const line = sheet.uncomputedLine;
  if (line !== undefined && file.names.find(UNCOMPUTED) !== undefined)
    throw new FaultError(WORKBOOK_FAULTS, { kind: "workbook-uncomputed" }, { line });
  file.notes.push(...checkDates(book, sheet, file));
  const { delimiter: _, ...layout } = file.layout;
  file.layout = { ...layout, format: "xlsx", sheet: sheet.name };
  return file;
}
