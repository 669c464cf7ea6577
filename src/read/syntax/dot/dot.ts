import type { GraphFile } from "../../../model/graph-file.js";
import type { FileOptions } from "../../common/options.js";
import { GraphBuilder } from "./graph-builder.js";
import { Parser } from "./parser.js";
import { orient, withoutLegend } from "./tools.js";

/** Reads a digraph: `a -> b` puts a first, whatever its attributes, unless a known tool drew it. */
export function readDot(text: string, options: FileOptions = {}): GraphFile {
  const builder = new GraphBuilder(options.weight);
  new Parser(withoutLegend(text), builder).parse();
  const file = builder.finish();
  orient(file, text, builder.name, options);
  return file;
}
