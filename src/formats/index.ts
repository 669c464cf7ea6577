export { InputError } from "../base/input-error.js";
export { AmbiguityError, type Reading } from "./graph/ambiguity-error.js";
export type { Note } from "./graph/graph-file.js";
export type { Layout } from "./graph/layout.js";
export type { ReadOptions } from "./graph/options.js";
export { type ReadGraph, readGraph } from "./graph/read-graph.js";
