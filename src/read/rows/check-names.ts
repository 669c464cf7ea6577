// Names that may not be what their author meant.
import { distance } from "fastest-levenshtein";
import { type GraphFile, type Note, noteOf } from "../../model/graph-file.js";
import { NameTable } from "../../model/names/name-table.js";
import { Role } from "../../model/pedigree.js";
import type { Schema } from "../../model/schema.js";
import { FaultError } from "../../text/fault.js";
import { itemSchema } from "../schema/columns.js";
import { SCHEMA_WORDING, type SchemaFault } from "../schema/faults.js";
import { findColumn } from "../schema/headings.js";
import { loosely } from "../schema/mentions.js";
import { ask } from "../schema/question.js";
import { RowIds } from "../schema/row-ids.js";
import { ROW_WORDING } from "./faults.js";
import type { Links } from "./link-rows.js";
import type { RowReading, RowsRead } from "./reading.js";

/** Past this many names a program wrote the file, and its first rows show any typos that it makes. */
const MAX_COMPARED = 100_000;
/** For how many items without a row a near id is looked for. */
const MAX_SUGGESTED = 20;
const BOTH_PARENTS = (1 << Role.father) | (1 << Role.mother);
const [HASH, PLUS] = Array.from("#+", (sign) => sign.charCodeAt(0));
const SPREADSHEET_DAMAGE = /^(#(REF|VALUE|NAME|NUM|NULL|DIV\/0)[!?]|#{3,}|\d[.,]\d+E\+\d+)$/;
/** What a spreadsheet makes of the list `1/2`. */
const DATE_OF_LIST = /^\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)$/;
const MARKS = /[,;|\n]/;
/** The codes for nobody that are seldom names. `0`, `NA` and `none` often are. */
const BLANKS = "- -- --- – — ? N/A n/a #N/A NULL None NaN nan \\N".split(" ");

/** The line of the first edge at a node. O(edges). */
export function lineNaming(file: GraphFile, node: number | undefined): number | undefined {
  const edge = file.from.view().findIndex((before, at) => before === node || file.to.values[at] === node);
  return edge < 0 ? undefined : file.lineOf(edge);
}

/** Offers to read `name` by a changed schema, or else as a code for nobody; and then to take it as it is. */
function askAbout(reading: RowReading, name: string, fault: SchemaFault, way?: Partial<Schema>): never {
  const { table, schema, unknown, file } = reading;
  const first = way ? { ...schema, ...way } : { unknown: [...unknown, name] };
  ask(table, fault, [first, { ...schema, match: "exact" }], lineNaming(file, file.names.find(name)));
}

function refuseDamaged(id: string, line: number | undefined): never {
  throw new FaultError(ROW_WORDING, { kind: "id-damaged", id }, { line });
}

/** A typo changes a letter or two, and no digit: `A12` is no misspelt `A13`. */
function findTypo(names: readonly string[], ids: readonly string[]): { example: string; near?: string } {
  const digits = (name: string): string => name.replace(/[^1-9]/g, "");
  for (const example of names.slice(0, MAX_SUGGESTED).filter(({ length }) => length < 200)) {
    const near = ids.find(
      (id) => distance(example, id) <= Math.min(2, example.length >> 2) && digits(id) === digits(example),
    );
    if (near) return { example, near };
  }
  return { example: names[0] };
}

/** Notes the items without a row. Asks instead if one may mean a row, or be a code for nobody. */
export function checkRowless(reading: RowReading, owners: Int32Array, rowless: Links["rowless"]): void {
  if (rowless.size === 0) return;
  const { table, schema, cells, file } = reading;
  const { names } = file;
  const first = owners.subarray(0, MAX_COMPARED);
  const loose = new RowIds(cells, first, [], "loose");
  const hasSexes = findColumn(table.headings, "sex") !== undefined;
  const texts = Array.from(rowless.keys(), (node) => names.text(node));
  for (const [at, roles] of schema.match === "exact" ? [] : [...rowless.values()].entries()) {
    const name = texts[at];
    const row = schema.match ? undefined : loose.find(name);
    if (row !== undefined)
      askAbout(reading, name, { kind: "nearly-an-id", name, id: names.text(row) }, { match: "loose" });
    // A plant may be both a father and a mother, so that alone is no sign of a code.
    if (roles === BOTH_PARENTS && (hasSexes || /^9{3,}$/.test(name)))
      askAbout(reading, name, { kind: "sire-and-dam", name });
    if (DATE_OF_LIST.test(name)) refuseDamaged(name, lineNaming(file, names.find(name)));
  }
  const nodes = owners.length > MAX_COMPARED ? [] : owners.filter((node) => node >= 0);
  const ids = Array.from(nodes, (node) => names.text(node));
  const typo = findTypo(texts, ids);
  const line = lineNaming(file, names.find(typo.example));
  file.notes.push(noteOf(ROW_WORDING, { kind: "parents-without-row", count: texts.length, ...typo }, line));
}

/** Refuses ids that are a spreadsheet's errors or its rounded numbers, and asks about a few that begin as comments do. */
export function checkIds({ table, schema, file }: RowReading, { owners, lastLines }: RowsRead): void {
  const [{ names }, { list }, hashed] = [file, file.names, [] as number[]];
  const lineOf = (node: number): number | undefined =>
    lastLines[owners.indexOf(node)] ?? lineNaming(file, node);
  for (let node = 0; node < names.count; node++) {
    // Only a name that begins with `#`, or ends as `E+14` does, is worth decoding.
    const length = list.lengthOf(node);
    if (list.byteOf(node, 0) !== HASH && (length < 5 || list.byteOf(node, length - 3) !== PLUS)) continue;
    const id = names.text(node);
    if (SPREADSHEET_DAMAGE.test(id)) refuseDamaged(id, lineOf(node));
    if (/^#(\p{Ll}|\p{L}\p{Ll}|#)/u.test(id)) hashed.push(node);
  }
  if (hashed.length === 0 || hashed.length * 2 > names.count) return;
  const id = names.text(hashed[0]);
  ask(table, { kind: "id-or-comment", id }, [{ ...schema, match: "exact" }], lineOf(hashed[0]));
}

function firstNames({ names }: GraphFile): string[] {
  return Array.from({ length: Math.min(names.count, MAX_COMPARED) }, (_, node) => names.text(node));
}

/** The first two names that differ only as typing makes them. */
function findAlike(texts: readonly string[]): Extract<SchemaFault, { kind: "ids-alike" }>[] {
  // Until two agree, each key has the number of its node.
  const keys = new NameTable();
  const second = texts.find((text, node) => keys.intern(loosely(text)) < node);
  return second === undefined
    ? []
    : [{ kind: "ids-alike", first: texts[keys.intern(loosely(second))], second }];
}

/** JSON and YAML spell their names exactly, so there two that are alike are two items. */
export function alikeIds(file: GraphFile): Note[] {
  return findAlike(firstNames(file)).map((alike) => noteOf(SCHEMA_WORDING, alike));
}

/** In a table of edges any text is an item. Asks about those that may be lists, codes for nobody, or a second spelling. */
export function checkEnds(reading: RowReading, start: number, end: number): void {
  const { file } = reading;
  const texts = firstNames(file);
  const marked = texts.filter((text) => MARKS.test(text));
  const lists = marked.filter((text) =>
    text.split(MARKS).some((piece) => file.names.find(piece.trim()) !== undefined),
  );
  if (lists.length * 4 > marked.length) {
    const [text] = lists;
    const asList = file.from.view().includes(texts.indexOf(text))
      ? itemSchema(end, [start])
      : itemSchema(start, [], [end]);
    askAbout(reading, text, { kind: "one-name-or-several", text }, asList);
  }
  const name = BLANKS.find((text) => file.names.find(text) !== undefined);
  if (name) askAbout(reading, name, { kind: "name-or-nobody", name });
  for (const alike of findAlike(texts)) askAbout(reading, alike.second, alike, { match: "loose" });
}
