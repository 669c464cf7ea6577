// The option `columns`: a schema as text. `before,after` or `id:before,…:after,…`, with `=style` and `@headerLine`.
import { MATCHES, type Reference, type Schema, SEPARATORS } from "../../model/schema.js";
import { FaultError } from "../../text/fault.js";
import type { ReadOptions } from "../common/options.js";
import { SCHEMA_WORDING } from "./faults.js";
import { edgeColumns, indicesOf, isSureReference, plain } from "./headings.js";
import type { Table } from "./table.js";

/** A schema whose columns may still be as they were typed: headings, or numbers from 1. */
export type ColumnChoice = Schema<string | number>;

const STYLES = new RegExp(`(=(${[...SEPARATORS, ...MATCHES].join("|")}))*$`);
const AWKWARD = /^$|^-|[,:=@"$`!\\\p{Cc}]|.{61}|^\s|\s$/u;

/** `job,depends_on` means an id and its references, and not the ends of an edge. */
function namesParents(start: string, end: string): boolean {
  return isSureReference(end) && edgeColumns([start, end]).length === 0;
}

export function parseColumns(text: string): ColumnChoice {
  const [, list, line] = /^(.*?)(?:@(\d+))?$/s.exec(text) ?? [];
  const [, id, sign, rest = ""] = /^([^,:]*)([,:]?)(.*)$/s.exec(list) ?? [];
  const [before, ...after] = sign === ":" ? rest.split(":") : [rest];
  const styles: string[] = [];
  // Beside a header's line, a number is a place even if it is a heading too.
  const columnOf = (entry: string): string | number =>
    line !== undefined && isNumber(entry.trim()) ? Number(entry) - 1 : entry.trim();
  const referencesIn = (entries: string, direction: Reference["direction"]): Reference<string | number>[] =>
    (entries === "" ? [] : entries.split(",")).map((entry) => {
      const own = STYLES.exec(entry)?.[0].split("=") ?? [];
      styles.push(...own);
      const separator = SEPARATORS.find((known) => own.includes(known));
      return { column: columnOf(entry.replace(STYLES, "")), direction, separator };
    });
  const references = [...referencesIn(before, "before"), ...referencesIn(after.join(":"), "after")];
  const choice = {
    headerLine: line === undefined ? undefined : Number(line),
    match: MATCHES.find((known) => styles.includes(known)),
  };
  const columns = [columnOf(id), ...references.map(({ column }) => column)];
  if (columns.length < 2 || columns.includes("") || new Set(columns).size < columns.length)
    throw new FaultError(SCHEMA_WORDING, { kind: "columns-option", text });
  const [start, end] = columns;
  return sign === ":" || columns.length > 2 || namesParents(String(start), String(end))
    ? { ...choice, rowIs: "item", id: start, references }
    : { ...choice, rowIs: "edge", id: end, references: [{ column: start, direction: "before" }] };
}

export function choiceOf({ columns, schema }: ReadOptions): ColumnChoice | undefined {
  return columns === undefined ? schema : parseColumns(columns);
}

/** The id, and then the references. */
export function columnsOf<Column>({ id, references }: Schema<Column>): Column[] {
  return [id, ...references.map(({ column }) => column)];
}

export function isNumber(entry: string | number): boolean {
  return typeof entry === "number" || /^[1-9]\d*$/.test(entry);
}

/** The place of a column that is given by number. */
export function placeOf(entry: string | number): number {
  return typeof entry === "number" ? entry : Number(entry) - 1;
}

/** The columns that a user could mean by `entry`: by exact heading, else by number, else by its letters. */
export function matchColumn(headings: readonly string[], entry: string | number): number[] {
  const exact = indicesOf(headings, (heading) => heading === entry);
  if (exact.length > 0) return exact;
  if (isNumber(entry)) return placeOf(entry) < headings.length ? [placeOf(entry)] : [];
  const letters = plain(String(entry));
  return letters ? indicesOf(headings, (heading) => plain(heading) === letters) : [];
}

export function columnNamed({ headings, line }: Table, entry: string | number): number {
  const { length: count, 0: found } = matchColumn(headings, entry);
  if (count === 1) return found;
  const name = typeof entry === "number" ? String(entry + 1) : entry;
  if (count > 1) throw new FaultError(SCHEMA_WORDING, { kind: "column-repeated", name, count }, { line });
  throw new FaultError(SCHEMA_WORDING, { kind: "column-missing", name, headings }, { line });
}

/** The value of the option that gives `schema`. If a heading is awkward to type, all give way to numbers. */
export function spellColumns(table: Table, schema: Schema): string {
  const { headings, hasHeadings, line, isObjects } = table;
  const { rowIs, id, references, match } = schema;
  const isAwkward = (at: number): boolean =>
    AWKWARD.test(headings[at]) || isNumber(headings[at]) || matchColumn(headings, headings[at]).length > 1;
  const isMisread = rowIs === "edge" && namesParents(headings[references[0].column], headings[id]);
  const isNumbered = !hasHeadings || isMisread || columnsOf(schema).some(isAwkward);
  const name = (at: number): string => (isNumbered ? String(at + 1) : headings[at]);
  const list = (side: Reference["direction"]): string =>
    references
      .filter(({ direction }) => direction === side)
      .map(({ column, separator }) => name(column) + (separator ? `=${separator}` : ""))
      .join();
  const columns =
    rowIs === "edge"
      ? `${name(references[0].column)},${name(id)}`
      : `${name(id)}:${list("before")}:${list("after")}`.replace(/:$/, "");
  const headerLine = schema.headerLine ?? (isNumbered && hasHeadings && !isObjects ? line : undefined);
  return columns + (match ? `=${match}` : "") + (headerLine === undefined ? "" : `@${headerLine}`);
}

export function itemSchema(id: number, before: readonly number[], after: readonly number[] = []): Schema {
  const references = [...before, ...after].map(
    (column, at): Reference => ({ column, direction: at < before.length ? "before" : "after" }),
  );
  return { rowIs: "item", id, references };
}

export function edgeSchema(start: number, end: number): Schema {
  return { ...itemSchema(end, [start]), rowIs: "edge" };
}
