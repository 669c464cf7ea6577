// Rows to a graph, the same for every syntax that has rows.
import type { GraphFile } from "../../model/graph-file.js";
import { Pedigree } from "../../model/pedigree.js";
import { FaultTally } from "../../model/tally.js";
import { Weights } from "../../model/weights.js";
import { checkArrows, DEPENDENCY_FILE } from "../common/ask-direction.js";
import type { FileOptions } from "../common/options.js";
import { columnNamed, spellColumns } from "../schema/columns.js";
import { decideSchema } from "../schema/decide.js";
import type { Table } from "../schema/table.js";
import { checkIds } from "./check-names.js";
import { addEdgeRows } from "./edge-rows.js";
import { ROW_WORDING } from "./faults.js";
import { addItemRows } from "./item-rows.js";
import type { RowsRead } from "./reading.js";

/** Adds the rows to `file`, and records the schema in its layout. Throws a `Question` where the cells do not decide. */
export function readRows(table: Table, options: FileOptions, file: GraphFile): RowsRead {
  const decision = decideSchema(table, options);
  const { schema, separators, dialect } = decision;
  const isEdges = schema.rowIs === "edge";
  const weight = options.weight === undefined ? undefined : columnNamed(table, options.weight);
  if (weight !== undefined)
    file.weights = new Weights(isEdges || options.weighEdges ? "edges" : "items", table.headings[weight]);
  if (options.pedigree && !isEdges && schema.references.some(({ direction }) => direction === "before"))
    file.pedigree = new Pedigree();
  const reading = { ...decision, table, unknown: options.unknown ?? [], weight, file };
  const read = (isEdges ? addEdgeRows : addItemRows)(reading);
  if (!table.isObjects && schema.match !== "exact") checkIds(reading, read);
  const overlapping = new FaultTally(ROW_WORDING, "links-overlapping");
  for (const [edge, text] of file.overlaps) overlapping.add(text, file.lineOf(edge));
  file.notes.push(...overlapping.notes());
  if (decision.isNeutral)
    checkArrows(file, options, !table.hasHeadings && DEPENDENCY_FILE.test(options.fileName ?? ""));
  const references = schema.references.map((own, at) =>
    isEdges ? own : { ...own, separator: separators[at] },
  );
  const header = table.isObjects ? {} : { headerLine: table.hasHeadings ? table.line : 0 };
  file.layout = {
    ...file.layout,
    ...(dialect && !table.isObjects && { dialect }),
    columns: spellColumns(table, schema),
    schema: { ...schema, references, ...header },
  };
  return read;
}
