import type { ByteSource } from "../../base/bytes.js";
import type { InputError } from "../../base/input-error.js";
import { IntList } from "../../base/int-list.js";
import { MAX_ITEMS } from "../../base/limits.js";
import { counted, formatThousands } from "../../base/quote.js";
import { NumberReader } from "../../formats/text/number-reader.js";
import type { Adjacency } from "../../graph/internal/adjacency.js";

/** Reads a council: an edge leads from each member to each child, both numbered from 0. */
export function readFamily(source: ByteSource): Adjacency {
  const reader = new NumberReader(source);
  const size = reader.integer("N, the number of members", 1, MAX_ITEMS);
  const start = new IntList();
  const children = new IntList();
  // A forgotten 0 shows only when the input runs out, so remember the first list to run over its line.
  let unclosedLine = 0;
  start.push(0);
  for (let member = 1; member <= size; member++) {
    for (let child = reader.next(); child !== 0; ) {
      if (child < 0 || child > size) throw badChild(reader, member, size, unclosedLine);
      children.push(child - 1);
      const { line } = reader;
      child = reader.next();
      if (reader.line !== line && !reader.atEnd) unclosedLine ||= line;
    }
    start.push(children.length);
  }
  reader.expectEnd(`the children of ${counted(size, "member")}`);
  return { start: start.view(), targets: children.view() };
}

function badChild(reader: NumberReader, member: number, size: number, unclosedLine: number): InputError {
  const error = reader.unexpected(
    `a child of member ${member} (from 1 to ${formatThousands(size)}) or the closing 0`,
  );
  if (!reader.atEnd || unclosedLine === 0) return error;
  return reader.error(`${error.message}; line ${unclosedLine} does not end in 0`);
}
