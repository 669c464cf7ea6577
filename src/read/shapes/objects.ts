// Objects as the rows of a table whose headings are their keys.
import { NameTable } from "../../model/names/name-table.js";
import { checkLimit } from "../common/limit.js";
import type { FileOptions } from "../common/options.js";
import { choiceOf, matchColumn } from "../schema/columns.js";
import { edgeColumns, hintsOf, idColumn } from "../schema/headings.js";
import { type Cell, type Entry, type Row, type Table, textAt } from "../schema/table.js";
import { firstMember, isName, isNull, memberOf, unexpected, type Value } from "../syntax/json/value.js";
import { firstMembers } from "./shape.js";

const MAX_KEYS = 100_000;
/** How many different keys are searched for that of a dependency. */
const MAX_SEARCHED = 200;
const SUBTASKS = /^(sub.?(tasks|items|steps)|children)$/i;
/** The headings of the columns that no key gives: each object's own key, and how deep it lies. */
const [OWN_KEY, LEVEL] = ["(id)", "(outline level)"];

/** `"required": false` is a setting and `"deps": { "needs": [] }` an item, whatever their keys suggest. */
function mayName(value: Value): boolean {
  if (value.kind !== "object") return value.kind !== "word" || isNull(value);
  return !["list", "object"].includes(firstMember(value)?.kind ?? "");
}

function isListOfObjects(value: Value): boolean {
  return value.kind === "list" && firstMember(value)?.kind === "object";
}

export function idOf(object: Value): string {
  return object.key || ((memberOf(object, "id") ?? memberOf(object, "name"))?.text ?? "");
}

/** An object's members. One that has a list of dependencies, such as `config: { needs: […] }`, gives that too. */
function* fieldsOf(object: Value): Generator<Value> {
  for (const member of object.members()) {
    yield member;
    for (const inner of member.kind === "object" ? member.members() : []) {
      if (inner.kind !== "list" || !hintsOf([inner.key])[0]) continue;
      const { kind, line, text } = inner;
      yield { kind, line, text, key: `${member.key}›${inner.key}`, members: () => inner.members() };
    }
  }
}

/** Whether a list or a map holds objects with keys for a graph: those that the options name, or else known ones. */
export function holdsRows(holder: Value, options: FileOptions): boolean {
  if (holder.kind !== "list" && holder.kind !== "object") return false;
  const wanted = options.columns === undefined ? undefined : choiceOf(options)?.references;
  const isWanted = (key: string): boolean =>
    wanted?.some(({ column }) => /^\d+$/.test(`${column}`) || matchColumn([key], column).length > 0) ??
    hintsOf([key])[0] !== undefined;
  const keys = new Set<string>();
  let isFound = false;
  for (const object of holder.members()) {
    if (object.kind !== "object" && !(holder.kind === "object" && isNull(object))) return false;
    for (const member of isFound ? [] : holder.kind === "list" ? fieldsOf(object) : object.members()) {
      isFound ||= holder.kind === "list" && isListOfObjects(member) && holdsRows(member, options);
      if (keys.has(member.key) || keys.size === MAX_SEARCHED || !mayName(member)) continue;
      keys.add(member.key);
      isFound ||= isWanted(member.key);
    }
    if (isFound && holder.kind === "list") return true;
  }
  return isFound || (!wanted && edgeColumns([...keys]).length > 0);
}

/** What an object in a list of references refers to, as in `{ "taskId": 7, "lag": 2 }`. */
function nameIn(object: Value): Value | undefined {
  const isId = (own: Value): boolean => isName(own) && /(id|key|code|task|course|job|step)$/i.test(own.key);
  const name = memberOf(object, "id") ?? memberOf(object, "name");
  const ids = name ? [name] : firstMembers(object).filter(isId);
  return ids.length === 1 && isName(ids[0]) ? ids[0] : undefined;
}

/** A list holds names, or objects with one. A manifest's `{ "lib": "^1.0" }` holds names as its keys. */
function* entriesOf(value: Value): Generator<Entry> {
  for (const member of value.members()) {
    const name = isName(member) ? member : value.kind === "list" ? nameIn(member) : undefined;
    yield { text: !name ? "" : value.kind === "list" ? name.text : member.key, line: member.line };
  }
}

function cellOf(value: Value): Cell {
  if (value.kind === "list" || value.kind === "object") return { [Symbol.iterator]: () => entriesOf(value) };
  return isNull(value) ? "" : value.text;
}

/** Where each summary numbers its subtasks afresh, they are named `summary.subtask`, and so are siblings that they name. */
function qualified(rows: readonly Row[], id: number, summary: string): Row[] {
  const siblings = new Set(rows.map((row) => textAt(row, id)));
  const name = (text: string): string => (siblings.has(text) ? `${summary}.${text}` : text);
  const rename = (cell: Cell | undefined, column: number): Cell | undefined => {
    if (typeof cell === "object") return Array.from(cell, ({ text, line }) => ({ text: name(text), line }));
    return column === id ? name(cell ?? "") : cell;
  };
  return rows.map((row) => ({ ...row, cells: row.cells.map(rename) }));
}

/** `objects` gives them anew at each call. With `options`, their subtasks and nested items are rows too. */
export function objectTable(objects: () => Iterable<Value>, areKeyed: boolean, options?: FileOptions): Table {
  const keys = new NameTable();
  if (areKeyed) keys.intern(OWN_KEY);
  const nestedKeys = new Set<string>();
  const isNestedList = (own: Value): boolean => nestedKeys.has(own.key) && isListOfObjects(own);
  const listsIn = (object: Value): Value[] =>
    [...(nestedKeys.size > 0 ? object.members() : [])].filter(isNestedList);
  let line: number | undefined;
  const addKeys = (object: Value): void => {
    if (object.kind !== "object" && !(areKeyed && isNull(object))) throw unexpected("edge", object);
    line ??= object.line;
    for (const member of fieldsOf(object)) {
      checkLimit(keys.intern(member.key) + 1, MAX_KEYS, "keys", object.line);
      if (!options || !isListOfObjects(member)) continue;
      if (nestedKeys.has(member.key) || SUBTASKS.test(member.key) || holdsRows(member, options))
        nestedKeys.add(member.key);
    }
    for (const list of listsIn(object)) for (const inner of list.members()) addKeys(inner);
  };
  for (const object of objects()) addKeys(object);
  // Objects under a key such as `children` are linked by it. Under any other they are subtasks.
  const outlines = new Set([...nestedKeys].filter((key) => !hintsOf([key])[0]));
  const level = outlines.size > 0 ? keys.intern(LEVEL) : undefined;
  const headings = Array.from({ length: keys.count }, (_, column) => keys.text(column));
  const id = idColumn(headings) ?? 0;
  const rowOf = (object: Value, depth: number): Row => {
    const cells: Cell[] = areKeyed ? [idOf(object)] : [];
    let column = cells.length - 1;
    for (const member of fieldsOf(object)) {
      // Most objects have their keys in one order.
      const { key } = member;
      column = headings[column + 1] === key ? column + 1 : keys.intern(key);
      cells[column] ??= cellOf(member);
    }
    if (level !== undefined) cells[level] = String(depth);
    return { cells, line: object.line, lastLine: object.line };
  };
  let areLocal = false;
  function* withNested(object: Value, row: Row, depth: number): Generator<Row> {
    const [lists, own] = [listsIn(object), textAt(row, id)];
    // A mere group has no id, and no list but those of its members.
    const listCount = row.cells.filter((cell) => typeof cell === "object").length;
    const isGroup = own === "" && lists.length > 0 && listCount === lists.length;
    if (!isGroup) yield row;
    for (const list of lists) {
      const isOutline = outlines.has(list.key) && !isGroup;
      const [members, inner] = [[...list.members()], isOutline ? depth + 1 : depth];
      const plain = members.map((member) => rowOf(member, inner));
      const rows = areLocal && isOutline ? qualified(plain, id, own) : plain;
      for (const [at, member] of members.entries()) yield* withNested(member, rows[at], inner);
    }
  }
  function* rows(): Generator<Row> {
    for (const object of objects())
      if (nestedKeys.size === 0) yield rowOf(object, 1);
      else yield* withNested(object, rowOf(object, 1), 1);
  }
  const ids = level === undefined ? [] : Array.from(rows(), (row) => textAt(row, id));
  areLocal = new Set(ids).size < ids.length;
  return { headings, hasHeadings: true, line: line ?? 1, isObjects: true, outlines, rows };
}
