import type { GraphFile } from "../../../model/graph-file.js";
import { countLineBreaks, withUnixLines } from "../../../text/text.js";
import type { FileOptions } from "../../common/options.js";
import { findTextStart } from "../../schema/find-start.js";
import { firstLines, SAMPLE_BYTES } from "../../schema/sample.js";
import { type Grid, readGrid } from "./grid.js";
import { records } from "./records.js";

/** Reads delimited text: a table of edges, or of items and their references. */
export function readTable(text: string, options: FileOptions): GraphFile {
  const lines = firstLines(withUnixLines(text.slice(0, (options.skip ?? 0) + SAMPLE_BYTES)));
  const grid: Grid = {
    start: (own) =>
      findTextStart(
        lines.filter(({ line }) => line > (own.skip ?? 0)),
        own,
      ),
    rows: (firstLine, delimiter) => records(text, delimiter, firstLine),
    rowCount: countLineBreaks(text),
  };
  return readGrid(grid, options);
}
