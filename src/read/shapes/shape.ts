import type { GraphFile } from "../../model/graph-file.js";
import type { FileOptions } from "../common/options.js";
import type { Table } from "../schema/table.js";
import type { Value } from "../syntax/json/value.js";

/** A form that a graph takes in JSON or YAML, and that belongs to no one tool. */
export interface Shape {
  /** What `layout.dialect` says. */
  readonly name: string;
  matches(root: Value, options: FileOptions): boolean;
  /** The objects that the option `columns` chooses from. A shape without them refuses that option. */
  table?(root: Value, options: FileOptions): Table | undefined;
  read(root: Value, file: GraphFile, options: FileOptions): void;
}

/** How many members of an object are searched for the graph. */
const MAX_SEARCHED = 200;

export function firstMembers(value: Value): Value[] {
  const members: Value[] = [];
  for (const member of value.members()) if (members.push(member) === MAX_SEARCHED) break;
  return members;
}

/** The outermost values that pass a test, at most three keys below `value`; or with `isDeep`, six keys or lists. */
export function findUnder(value: Value, test: (value: Value) => boolean, isDeep = false, depth = 0): Value[] {
  if (test(value)) return [value];
  if (depth === (isDeep ? 6 : 3) || (value.kind !== "object" && !isDeep)) return [];
  return firstMembers(value).flatMap((member) => findUnder(member, test, isDeep, depth + 1));
}

/** How many edges join two items that have entries of their own. In settings, that is rare and by chance. */
export function countLinks({ from, to }: GraphFile, hasEntry: (node: number) => boolean): number {
  const isLink = (start: number, end: number): boolean => start !== end && hasEntry(start) && hasEntry(end);
  return from.view().filter((start, at) => isLink(start, to.values[at])).length;
}
