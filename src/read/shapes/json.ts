import type { GraphFile } from "../../model/graph-file.js";
import type { FileOptions } from "../common/options.js";
import { countSureHeadings } from "../schema/headings.js";
import { parseJson, parseJsonLines } from "../syntax/json/parse-json.js";
import { firstMember, isName, type Value } from "../syntax/json/value.js";
import { readValue } from "./index.js";
import { firstMembers } from "./shape.js";

export function readJson(text: string, options: FileOptions): Promise<GraphFile> {
  return readValue(parseJson(text), "json", options);
}

/** Whether a value is one edge or one row, and not a whole graph. */
function isRecord(value: Value, { columns }: FileOptions): boolean {
  const first = firstMember(value);
  if (value.kind === "list") return first !== undefined && isName(first);
  const keys = firstMembers(value).map(({ key }) => key);
  return first !== undefined && (columns === undefined ? countSureHeadings(keys) > 0 : isName(first));
}

/** The lines are the members of a list, unless one line holds a whole graph. */
export function readJsonLines(text: string, options: FileOptions): Promise<GraphFile> {
  const list = parseJsonLines(text);
  const [first, second] = list.members();
  return readValue(first && !second && !isRecord(first, options) ? first : list, "jsonl", options);
}
