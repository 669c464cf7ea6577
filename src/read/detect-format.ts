// The one decision on what a file is, from its name and its first lines.
import type { Format } from "../model/layout.js";
import { FaultError } from "../text/fault.js";
import type { ReadOptions } from "./common/options.js";
import { READ_FAULTS } from "./faults.js";
import { askAboutShortCounts, isPairLikeHeader, type PairsPlan, pairsPlan } from "./pairs-plan.js";
import { choiceOf } from "./schema/columns.js";
import { findTextStart, type TableStart } from "./schema/find-start.js";
import { firstLines, type Line, roughCells, SPACES } from "./schema/sample.js";
import { refuseForeignText, refuseMatrix, refuseProse } from "./signatures.js";
import { hasArrows } from "./syntax/lines/arrows.js";
import { hasMakeRules } from "./syntax/lines/make-rules.js";

/** What a reader is to do. */
export type Plan = PairsPlan | { readonly format: Exclude<Format, "pairs" | "xlsx"> | "arrows" | "make" };

const EXTENSIONS: readonly (readonly [RegExp, Format])[] = [
  [/\.pairs$/i, "pairs"],
  [/\.(csv|tsv|tab)$/i, "table"],
  [/\.jsonc?$/i, "json"],
  [/\.(jsonl|ndjson)$/i, "jsonl"],
  [/\.ya?ml$/i, "yaml"],
  [/\.(dot|gv)$/i, "dot"],
  [/\.ged(com)?$/i, "gedcom"],
];

const COMMENTS = /^(?:\s|\/\/.*|#.*|\/\*[\s\S]*?\*\/)*/;
const DOT_START = /^(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{"]+)?\s*(\/\/.*\s*)?\{/i;
/** A document's mark, a list of maps or lists, a key over either, or a key that only a tool's YAML opens with. */
const YAML_START =
  /^(%YAML |---( #.*)? *\n|- +(\[.*\] *\n|[\w-]+: .*\n +[\w-]+:\s)|[\w@./-]+: +\[.*\] *(\n|$)|lockfileVersion: |[\w@./-]+:( +&\S+)? *\n( *(#.*)?\n)*( *- | +\S+:\s))/;
/** Compose files and workflows may open with anything. */
const YAML_SECTION = /^(services|jobs): *\n( *(#.*)?\n)* +\S+:\s/m;

/** A notation of lines is known by this many. */
const NOTATION_LINES = 100;

function formatByStart(sample: string): Format | undefined {
  if (/^\s*0 +HEAD\s*\n\s*(1 |0 +@)/.test(sample)) return "gedcom";
  const code = sample.replace(COMMENTS, "");
  if (DOT_START.test(code)) return "dot";
  if (YAML_START.test(code) || YAML_SECTION.test(code)) return "yaml";
  return /^[[{](?![\w.-]+[\]}]\S*[ \t]+\S)/.test(code) ? "json" : undefined;
}

/** JSON Lines has a whole value on its first line, and JSON has nothing after one. */
function jsonFormat(sample: string, named: "json" | "jsonl"): "json" | "jsonl" {
  const [first, second = ""] = sample.replace(COMMENTS, "").split(/\s*\n\s*/, 2);
  if (named === "jsonl") return /[[{,]$/.test(first) && second !== "" ? "json" : named;
  try {
    return /^[[{]/.test(second) && JSON.parse(first) ? "jsonl" : named;
  } catch {
    return named;
  }
}

function lineNotation(sample: string, fileName: string): "arrows" | "make" | undefined {
  const start = sample.trimStart().split("\n", NOTATION_LINES).join("\n");
  return hasArrows(start) ? "arrows" : hasMakeRules(start, fileName) ? "make" : undefined;
}

function isTable(start: TableStart): boolean {
  const { header, delimiter, first, rows: data } = start;
  if (header === "known") return !/\s/.test(delimiter) || !isPairLikeHeader(start);
  const widths = data.map((line) => roughCells(line, SPACES).length);
  if (header === "hinted" && roughCells(first, SPACES).length % 2 === 1) return true;
  // Rows of one width are columns, as are names with spaces between tabs. A comma in f(a,b) is no delimiter.
  if (delimiter === SPACES)
    return data.length > 2 && widths.slice(1).every((width) => width > 2 && width === widths[1]);
  if (delimiter === "\t") return widths.some((width) => width > 2);
  const isPairOfCalls = ({ text }: Line, index: number): boolean =>
    widths[index] === 2 && !text.replace(/\(\S*\)|<\S*>|\[\S*\]/g, "").includes(delimiter);
  return !data.every(isPairOfCalls);
}

/** `sample` is the start of the text, with `\n` for its line ends. */
export function decideLayout(sample: string, options: ReadOptions): Plan {
  const [{ fileName = "", from }, choice] = [options, choiceOf(options)];
  const told = from ?? EXTENSIONS.find(([extension]) => extension.test(fileName))?.[1];
  refuseForeignText(sample, fileName, told !== undefined);
  const named = told ?? formatByStart(sample);
  if (choice && (from === "pairs" || named === "dot" || named === "gedcom"))
    throw new FaultError(READ_FAULTS, { kind: "idle-columns", format: named ?? "pairs" });
  if (named === "xlsx") throw new FaultError(READ_FAULTS, { kind: "no-workbook" });
  if (from === "pairs") return { format: from };
  const notation = !choice && (!named || named === "pairs") && lineNotation(sample, fileName);
  if (notation) return { format: notation };
  if (named === "pairs" && !choice) return pairsPlan(sample, undefined);
  if (!from && (named === "json" || named === "jsonl")) return { format: jsonFormat(sample, named) };
  if (named && named !== "table" && named !== "pairs") return { format: named };

  const lines = firstLines(sample);
  const start = findTextStart(lines, options);
  if (start?.isPlink) return { format: "table" };
  if (!named && !choice && start?.header !== "known") refuseProse(lines);
  if (!choice && start && start.header !== "known") refuseMatrix(lines, start.delimiter);
  if (start?.header === "none" && choice?.rowIs !== "item") askAboutShortCounts(start);
  if (!named && !choice && !(start && isTable(start))) return pairsPlan(sample, start);
  return { format: "table" };
}
