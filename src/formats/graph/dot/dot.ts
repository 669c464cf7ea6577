import type { GraphFile } from "../graph-file.js";
import type { FileOptions } from "../options.js";
import { GraphBuilder } from "./graph-builder.js";
import { Parser } from "./parser.js";
import { findTool } from "./tools.js";

/** Reads a digraph: `a -> b` puts a first, whatever its attributes. */
export function readDot(text: string, { weight, flip }: FileOptions = {}): GraphFile {
  const builder = new GraphBuilder(weight);
  new Parser(text, builder).parse();
  const file = builder.finish();
  const tool = findTool(text, file, builder.rankdir);
  file.layout = { format: "dot", ...(tool && { dialect: tool.name.toLowerCase() }), direction: "forward" };
  if (tool && !flip) {
    file.notes.push({
      message: `this looks like ${tool.name}'s graph, whose arrows point at what is needed; give --flip to put that first`,
    });
  }
  if (tool?.remark) file.notes.push({ message: tool.remark });
  return file;
}
