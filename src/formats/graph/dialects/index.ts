import { InputError } from "../../../base/input-error.js";
import { GraphFile } from "../graph-file.js";
import { unexpected, type Value } from "../json/value.js";
import type { FileOptions, Format } from "../options.js";
import { lookalikes } from "../warnings.js";
import { dependencyMap } from "./dependency-map.js";
import type { Dialect } from "./dialect.js";
import { edgeList } from "./edge-list.js";
import { nodeLink } from "./node-link.js";
import { keyedObjects, objectList } from "./object-list.js";

/** The first that matches is taken, so a tool's own files go above the general shapes. */
const DIALECTS: readonly Dialect[] = [edgeList, nodeLink, objectList, keyedObjects, dependencyMap];

/** Reads a document in whichever dialect it has. */
export function readValue(root: Value, format: Format, options: FileOptions): GraphFile {
  const dialect = DIALECTS.find(({ matches }) => matches(root, options));
  if (!dialect) throw unexpected(DIALECTS.map(({ shape }) => shape).join(", or "), root);
  if (options.columns !== undefined && !dialect.takesColumns) {
    throw new InputError(`expected a list of objects for --columns, found ${dialect.shape}`, {
      line: root.line,
    });
  }
  const file = new GraphFile();
  file.layout = { format, dialect: dialect.name, direction: "forward" };
  dialect.read(root, file, options);
  file.notes.push(...lookalikes(file, file.layout.columns?.includes(":") ?? false));
  return file;
}
