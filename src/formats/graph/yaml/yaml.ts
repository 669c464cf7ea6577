import { readValue } from "../dialects/index.js";
import type { GraphFile } from "../graph-file.js";
import type { FileOptions } from "../options.js";
import { parseYaml } from "./parse-yaml.js";

export function readYaml(text: string, options: FileOptions): Promise<GraphFile> {
  return readValue(parseYaml(text), "yaml", options);
}
