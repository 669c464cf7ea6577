import type { GraphFile } from "../../model/graph-file.js";
import type { ReadOptions } from "../common/options.js";
import type { Value } from "../syntax/json/value.js";

/** How to know and read one tool's file, in JSON or YAML. */
export interface Dialect {
  /** What `layout.dialect` says. */
  readonly name: string;
  matches(root: Value): boolean;
  /** Adds the items and edges, prerequisites first. */
  read(root: Value, file: GraphFile, options: ReadOptions): void | Promise<void>;
}
