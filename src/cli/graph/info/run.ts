import { cyclicGroups } from "../../../analysis/cyclic-groups.js";
import { graphOf } from "../../../analysis/select.js";
import { counted, formatThousands, printable, quote } from "../../../base/quote.js";
import { distinctEdges } from "../../../graph/indexed/edges.js";
import type { GraphFile } from "../../../model/graph-file.js";
import { Exit } from "../../common/exit.js";
import { describeImport } from "../../common/graph/import-wording.js";
import { withGraph } from "../../common/graph/with-graph.js";
import { onLines, Wording } from "../../common/graph/wording.js";
import { printAnswer, printJson, type QuestionOptions } from "../common/answer.js";

interface Size {
  readonly items: number;
  /** A repeated edge counts once. */
  readonly edges: number;
  readonly groups: readonly Int32Array[];
}

const DELIMITERS: Readonly<Record<string, string>> = { "\t": "tab", " ": "spaces or tabs" };

function measure(file: GraphFile): Size {
  const graph = graphOf(file);
  const isDistinct = distinctEdges(graph);
  let edges = 0;
  for (let edge = 0; edge < isDistinct.length; edge++) edges += isDistinct[edge];
  return { items: file.names.count, edges, groups: cyclicGroups(graph).groups };
}

/** The direction is best judged on an edge that the user knows. */
function describeFirstEdge(file: GraphFile, { names }: QuestionOptions): string {
  if (file.sources) return describeImport(file, file.sources, 0);
  const { item } = new Wording(file, names);
  const [before, after] = [item(file.from.values[0]), item(file.to.values[0])];
  const advice = file.layout.direction === "flipped" ? "--no-flip" : "--flip";
  const line = onLines([file.lineOf(0)].filter(Boolean));
  return `${before} comes before ${after}${line}; if that is backwards, give ${advice}`;
}

function describe(file: GraphFile, { items, edges, groups }: Size, options: QuestionOptions): string[] {
  const { format, dialect, sheet, encoding, delimiter, headerLine, columns } = file.layout;
  const repeats = file.from.length - edges;
  const largest = groups.reduce((most, members) => Math.max(most, members.length), 0);
  const facts = {
    format: dialect ? `${format} (${dialect})` : format,
    sheet: sheet && printable(sheet),
    encoding,
    delimiter: delimiter && (DELIMITERS[delimiter] ?? quote(delimiter)),
    headings: headerLine ? `line ${headerLine}` : format === "table" && "none",
    columns: columns && printable(columns),
    "first edge": edges > 0 && describeFirstEdge(file, options),
    items: formatThousands(items),
    edges: formatThousands(edges) + (repeats > 0 ? `, and ${counted(repeats, "repeat")}` : ""),
    "cyclic groups":
      largest > 0 ? `${formatThousands(groups.length)}, the largest of ${counted(largest, "item")}` : "0",
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? `${name.padEnd(15)}${value}\n` : []));
}

export function run(path = "-", options: QuestionOptions): Promise<number> {
  return withGraph(path, { ...options, allowCycles: true }, ({ file }) => {
    const size = measure(file);
    const { format, dialect, sheet, encoding, delimiter, headerLine, columns, direction } = file.layout;
    const counts = { items: size.items, edges: size.edges, cyclicGroups: size.groups.length };
    if (options.json)
      printJson({ format, dialect, sheet, encoding, delimiter, headerLine, columns, direction, ...counts });
    else printAnswer(describe(file, size, options));
    return Exit.done;
  });
}
