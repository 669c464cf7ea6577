// Summary tasks. What a summary waits for, its subtasks wait for; and what waits for it, waits for them.
import type { GraphFile } from "../../model/graph-file.js";
import { checkLimit } from "../common/limit.js";
import { findColumn } from "../schema/headings.js";
import { type Row, type Table, textAt } from "../schema/table.js";

const MAX_IMPLIED = 10_000_000;
const TRAILING_ZEROS = /(\.0)*\.?$/;

/** All the subtasks of each summary, with their lines. */
type Subtasks = Map<number, Map<number, number>>;

/** By levels such as 2, or by numbers such as 1.2. `items` gives each row with its node. */
export function findSubtasks({ headings }: Table, items: () => Iterable<[Row, number, number]>): Subtasks {
  const [level, number] = [findColumn(headings, "outlineLevel"), findColumn(headings, "outlineNumber")];
  const subtasks: Subtasks = new Map();
  const [byNumber, open] = [new Map<string, number>(), [] as { depth: number; node: number }[]];
  const partsOf = (row: Row): string[] => textAt(row, number).replace(TRAILING_ZEROS, "").split(".");
  let count = 0;
  const add = (summary: number | undefined, node: number, line: number): void => {
    checkLimit(++count, MAX_IMPLIED, "subtasks", line);
    if (summary === undefined || summary === node) return;
    subtasks.set(summary, (subtasks.get(summary) ?? new Map()).set(node, line));
  };
  if (level !== undefined) {
    for (const [row, node] of items()) {
      const depth = Number(textAt(row, level));
      while (open.length > 0 && !(open[open.length - 1].depth < depth)) open.pop();
      for (const summary of open) add(summary.node, node, row.line);
      open.push({ depth, node });
    }
  } else if (number !== undefined) {
    for (const [row, node] of items()) byNumber.set(partsOf(row).join(), node);
    for (const [row, node] of items()) {
      const parts = partsOf(row).slice(0, 100);
      for (let end = 1; end < parts.length; end++)
        add(byNumber.get(parts.slice(0, end).join()), node, row.line);
    }
  }
  return subtasks;
}

/** A summary stands for its end. One that its own subtask waits for is a plain task, and is taken out of `subtasks`. */
export function addImpliedEdges(subtasks: Subtasks, file: GraphFile): void {
  if (subtasks.size === 0) return;
  const [from, to] = [file.from.view().slice(), file.to.view().slice()];
  for (const [edge, before] of from.entries())
    if (subtasks.get(before)?.has(to[edge])) subtasks.delete(before);
  const awaited = new Set<number>();
  for (const [edge, before] of from.entries()) {
    const inside = subtasks.get(to[edge]);
    if (subtasks.has(before)) awaited.add(before);
    for (const node of inside && !inside.has(before) ? inside.keys() : [])
      file.addEdge(before, node, file.lineOf(edge));
    checkLimit(file.from.length - from.length, MAX_IMPLIED, "summary-links", file.lineOf(edge));
  }
  for (const summary of awaited)
    for (const [node, line] of subtasks.get(summary) ?? []) file.addEdge(node, summary, line);
}
