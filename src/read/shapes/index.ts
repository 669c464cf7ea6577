import { GraphFile } from "../../model/graph-file.js";
import type { Format } from "../../model/layout.js";
import { FaultError } from "../../text/fault.js";
import type { FileOptions } from "../common/options.js";
import { readOrAsk } from "../rows/read-or-ask.js";
import { type Cell, firstRows, type Table } from "../schema/table.js";
import type { Value } from "../syntax/json/value.js";
import { findTool } from "../tools/index.js";
import { dependencyMap, linkedMap } from "./dependency-map.js";
import { edgeList } from "./edge-list.js";
import { SHAPE_WORDING } from "./faults.js";
import { nodeLink } from "./node-link.js";
import { keyedObjects, objectList } from "./object-list.js";
import { firstMembers, type Shape } from "./shape.js";

/** The first that matches is taken. */
const SHAPES: readonly Shape[] = [edgeList, nodeLink, linkedMap, objectList, keyedObjects, dependencyMap];

const SHOWN_ROWS = 10;

function shownRows(table: Table | undefined): (readonly string[])[] {
  const shown = (cell: Cell = ""): string =>
    typeof cell === "string" ? cell : Array.from(cell, ({ text }) => text).join(", ");
  const rows = firstRows(table?.rows() ?? []).slice(0, SHOWN_ROWS);
  return table ? [table.headings, ...rows.map(({ cells }) => Array.from(cells, shown))] : [];
}

/** Reads a document as the tool that wrote it would, unless the user names the columns; or else by its shape. */
export async function readValue(root: Value, format: Format, options: FileOptions): Promise<GraphFile> {
  const emptyFile = (dialect: string): GraphFile => {
    const file = new GraphFile();
    file.layout = { format, dialect, direction: "forward" };
    return file;
  };
  const isChosen = options.columns !== undefined || options.schema !== undefined;
  const tool = isChosen ? undefined : findTool(root);
  if (tool) {
    const file = emptyFile(tool.name);
    await tool.read(root, file, options);
    return file;
  }
  const shape = SHAPES.find(({ matches }) => matches(root, options));
  if (isChosen && !shape?.table) throw new FaultError(SHAPE_WORDING, { kind: "shape-without-columns" }, root);
  const keys = shape ? [] : firstMembers(root).map(({ key }) => key);
  if (!shape) throw new FaultError(SHAPE_WORDING, { kind: "shape-unknown", keys }, root);
  const shown = (): (readonly string[])[] => shownRows(shape.table?.(root, options));
  const rows = options.onPreview ? shown().map((cells) => ({ line: 0, cells })) : [];
  options.onPreview?.(rows[0] && { rows });
  const read = (own: FileOptions): GraphFile => {
    // An answer to a question may choose other objects.
    const chosen = (own !== options && SHAPES.find(({ matches }) => matches(root, own))) || shape;
    const file = emptyFile(chosen.name);
    chosen.read(root, file, own);
    return file;
  };
  return readOrAsk(read, options, shown);
}
