import type { GraphFile } from "../../../model/graph-file.js";
import { countLineBreaks, withUnixLines } from "../../../text/text.js";
import type { FileOptions } from "../../common/options.js";
import { findTextStart } from "../../schema/find-start.js";
import { firstLines, type Line, SAMPLE_BYTES } from "../../schema/sample.js";
import { type Grid, readGrid } from "./grid.js";
import { records } from "./records.js";

/** Reads delimited text: a table of edges, or of items and their references. */
export function readTable(text: string, options: FileOptions): GraphFile {
  const length = (options.skip ?? 0) + SAMPLE_BYTES;
  const lines = firstLines(withUnixLines(text.slice(0, length)));
  // The sample may end within its last line.
  if (text.length > length && lines.length > 2) lines.pop();
  const linesAfter = (skip = 0): Line[] => lines.filter(({ line }) => line > skip);
  const grid: Grid = {
    start: (own) => findTextStart(linesAfter(own.skip), own),
    rows: (firstLine, delimiter) => records(text, delimiter, firstLine),
    rowCount: countLineBreaks(text),
  };
  return readGrid(grid, options);
}
