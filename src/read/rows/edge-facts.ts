import { findColumn } from "../schema/headings.js";
import { type Row, textAt } from "../schema/table.js";
import type { RowReading } from "./reading.js";

/** Records what a row's other cells say of one of its edges. `name` is what an error calls that edge. */
type EdgeFacts = (row: Row, edge: number, name: string) => void;

/** Undefined where no column is for edges: their weight, or as schedulers have them, their type and lag. */
export function edgeFacts({ table, weight, file }: RowReading): EdgeFacts | undefined {
  const [type, lag] = [findColumn(table.headings, "linkType"), findColumn(table.headings, "lag")];
  const weights = file.weights?.of === "edges" ? file.weights : undefined;
  if (!weights && type === undefined && lag === undefined) return undefined;
  return (row, edge, name) => {
    weights?.set(edge, textAt(row, weight), row.line, name);
    const overlaps = /^(PR_)?(SS|FF|SF)$/.test(textAt(row, type));
    if (overlaps) file.overlaps.set(edge, textAt(row, type));
    if (overlaps || /[1-9]/.test(textAt(row, lag)))
      file.firstTimedLink ??= { text: `${textAt(row, type)} ${textAt(row, lag)}`.trim(), line: row.line };
  };
}
