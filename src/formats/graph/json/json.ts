import { readValue } from "../dialects/index.js";
import type { GraphFile } from "../graph-file.js";
import type { FileOptions } from "../options.js";
import { parseJson } from "./parse-json.js";

export function readJson(text: string, options: FileOptions): GraphFile {
  return readValue(parseJson(text), "json", options);
}
