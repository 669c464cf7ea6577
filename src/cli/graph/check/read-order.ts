// Someone else's order, in a form of text that `sort` prints, or as ids on one line.

import type { ItemFinder } from "../../../analysis/item-finder.js";
import { describe } from "../../../base/describe.js";
import { InputError } from "../../../base/input-error.js";
import type { GraphFile } from "../../../model/graph-file.js";
import type { FileOptions } from "../../../read/common/options.js";
import { type Loaded, readGraphFile } from "../../../read/read.js";
import { decodeFile, decodeRoughly, encodingOf } from "../../../text/encoding.js";
import { withUnixLines } from "../../../text/text.js";

const MAX_TITLE_LINES = 20;
const COMMENT = /^\s*#(\s|$)/;
/** What `--to numbered` writes before each id. */
const NUMBERS = /^(\d+ ){4}/;

/** The entries of an order, as parallel lists. */
export class Order {
  readonly texts: string[] = [];
  /** The graph's node, or −1 for a text that stands for no one item. */
  readonly nodes: number[] = [];
  /** From 1; 0 in JSON. */
  readonly lines: number[] = [];
  /** Whether it is a table, which cannot list a parent that has no row. */
  isTable = false;

  constructor(private readonly finder: ItemFinder) {}

  /** Adds an entry. With `onlyIfKnown`, an unknown one is left out, and the result is false. */
  add(text: string, line: number, onlyIfKnown = false): boolean {
    const matches = this.finder.matches(text);
    if (onlyIfKnown && matches.length === 0) return false;
    this.texts.push(text);
    this.nodes.push(matches.length === 1 ? matches[0] : -1);
    this.lines.push(line);
    return true;
  }

  knows(text: string): boolean {
    return this.finder.matches(text).length > 0;
  }

  /** A line that does is no comment and no JSON, whatever it looks like. */
  beginsWithItem(line: string): boolean {
    const [cell] = line.split("\t", 1);
    return this.knows(cell) || this.knows(cell.split(" (", 1)[0]);
  }
}

/** Bytes as the graph's table would have them, to tell whether they are such a table. */
function asTableText(bytes: Uint8Array, label: string | undefined): string {
  const { encoding, body } = encodingOf(bytes, label);
  return withUnixLines(decodeRoughly(body, encoding));
}

/** A list of ids, of `{ id }` or of layers of those; undefined if the text is no JSON list. */
function jsonEntries(text: string, order: Order): string[] | undefined {
  // Ids may begin with a bracket, as Terraform's do, or with two, as the paths of templates do.
  const [opening] = /^[ \t]*[[{][ \t]*(?:["{].*)?$/m.exec(text) ?? [];
  const isMeantAsJson = opening !== undefined && !order.beginsWithItem(opening);
  let list: unknown;
  try {
    if (isMeantAsJson || /^\s*\[/.test(text)) list = JSON.parse(text);
  } catch {
    if (isMeantAsJson)
      throw new InputError("expected a JSON list of ids and nothing else, found ill-formed JSON");
  }
  if (list === undefined) return undefined;
  if (!Array.isArray(list)) throw new InputError(`expected a JSON list of ids, found ${describe(list)}`);
  return list.flat().map((entry, index) => {
    const id = typeof entry === "object" && entry !== null && "id" in entry ? entry.id : entry;
    if (typeof id === "string" || typeof id === "number") return String(id);
    throw new InputError(`expected an id as entry ${index + 1} of the list, found ${describe(id)}`);
  });
}

/** A cell is one entry, unless it is no item and one of `separators` splits it into pieces of which some are. */
function addCell(order: Order, cell: string, line: number, separators: readonly RegExp[]): void {
  if (cell === "" || order.add(cell, line, true)) return;
  // `sort --layers --names` writes `id (name)`.
  const [, id] = /^(.+?) \(/.exec(cell.endsWith(")") ? cell : "") ?? [];
  if (id !== undefined && order.add(id, line, true)) return;
  const splits = separators.map((separator) =>
    cell
      .split(separator)
      .map((piece) => piece.trim())
      .filter(Boolean),
  );
  const pieces = splits.find((texts) => texts.some((piece) => order.knows(piece)));
  for (const text of pieces ?? [cell]) order.add(text, line);
}

function addLines(order: Order, text: string, { names, labels }: GraphFile): void {
  // On many lines, commas are more likely those of some table, whose cells are not an order.
  const separators = text.trim().includes("\n") ? [/ /] : [/[,;]/, /[ ,;]/];
  const lines = text.split("\n");
  const isNumbered = text.startsWith("1 0 0 0 ") && !order.knows(lines[0]);
  for (let index = 0; index < lines.length; index++) {
    const line = isNumbered ? lines[index].replace(NUMBERS, "") : lines[index];
    // Tabs separate the items of a layer, unless they are part of an id.
    const isOneEntry = !line.includes("\t") || names.find(line) !== undefined;
    if (line === "" || (isOneEntry && order.add(line, index + 1, true))) continue;
    if (COMMENT.test(line) && !order.beginsWithItem(line)) continue;
    const cells = line.split("\t").map((cell) => cell.trim());
    // `sort --names` writes an id, a tab and a name.
    const first = cells.length === 2 ? names.find(cells[0]) : undefined;
    const isNamed = first !== undefined && labels.get(first)?.replace(/\s+/g, " ").trim() === cells[1];
    for (const cell of isNamed ? [cells[0]] : cells) addCell(order, cell, index + 1, separators);
  }
}

function wordsOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Whether `text` is a table like the graph's: it has the same headings near its top, or begins with one of its rows. */
function isTable(text: string, { file, bytes }: Loaded, encoding: string | undefined): boolean {
  const { format, headerLine, columns = "" } = file.layout;
  if (format !== "table" || !bytes || /^\s*\[\s*["{[]/.test(text)) return false;
  const top = text.split("\n", MAX_TITLE_LINES).filter((line) => line.trim() !== "" && !COMMENT.test(line));
  if (top.length === 0 || file.names.find(top[0]) !== undefined) return false;
  const headings = columns.replace(/=\w+/g, "").split(/[:,]+/).map(wordsOf);
  const isHeader = (line: string): boolean => {
    const words = ` ${wordsOf(line)} `;
    return headings.every((heading) => words.includes(` ${heading} `));
  };
  if (headerLine && headings.some((heading) => /\p{L}/u.test(heading))) return top.some(isHeader);
  return `\n${asTableText(bytes, encoding)}\n`.includes(`\n${top[0]}\n`);
}

/** Rows of one item that stand together are one entry. */
function addRows(order: Order, { names, rows, layout }: GraphFile): void {
  if (!rows || layout.schema?.rowIs !== "item") {
    throw new InputError("expected ids, or a table with a row for each item, found a table of edges");
  }
  order.isTable = true;
  for (let row = 0; row < rows.owners.length; row++) {
    if (row === 0 || rows.owners[row] !== rows.owners[row - 1])
      order.add(names.text(rows.owners[row]), rows.lastLines[row]);
  }
}

/** `options` are those that the graph was read with. */
export async function readOrder(
  bytes: Uint8Array,
  graph: Loaded,
  finder: ItemFinder,
  options: FileOptions,
): Promise<Order> {
  const order = new Order(finder);
  const asTable = asTableText(bytes, options.encoding);
  if (asTable.includes("\0"))
    throw new InputError("expected an order as text, found binary data, such as a workbook or gzip");
  if (isTable(asTable, graph, options.encoding)) {
    addRows(order, await readGraphFile(bytes, { ...options, from: "table" }));
    return order;
  }
  const text = withUnixLines(decodeFile(bytes));
  const entries = jsonEntries(text, order);
  if (entries) for (const entry of entries) order.add(entry, 0);
  else addLines(order, text, graph.file);
  return order;
}
