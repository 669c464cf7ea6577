import { InputError } from "../../base/input-error.js";
import { counted, printable } from "../../base/quote.js";
import { parseColumnChoice } from "../../formats/graph/columns.js";
import type { Arrangement } from "../../formats/graph/write/arrangement.js";
import { dotIds, dotText } from "../../formats/graph/write/dot.js";
import { jsonText } from "../../formats/graph/write/json.js";
import { writeLines } from "../../formats/graph/write/lines.js";
import { mermaidText } from "../../formats/graph/write/mermaid.js";
import { sortedTable } from "../../formats/graph/write/rows.js";
import { writeText } from "../../formats/graph/write/text-writer.js";
import { describeError } from "../../formats/text/describe-error.js";
import { Exit, fileName, inFile } from "../common/exit.js";
import { type Loaded, type LoadOptions, load } from "../common/graph/load.js";
import { print, report } from "../common/output.js";
import { Progress } from "../common/terminal.js";
import { type ArrangeOptions, arrange } from "./arrange.js";
import { describeCycles } from "./describe-cycles.js";
import { type SelectOptions, select } from "./select.js";

type Form = "lines" | "json" | "rows" | "dot" | "mermaid" | "svg";

interface Options extends Omit<LoadOptions, "columns">, SelectOptions, ArrangeOptions {
  readonly to: Form;
  readonly columns?: string;
}

const QUIET_MS = 400;

/** Graphviz can take long, and tells nothing meanwhile. */
async function draw(arrangement: Arrangement): Promise<string> {
  const progress = new Progress();
  progress.show(`drawing ${counted(arrangement.order.length, "item")}`);
  try {
    return await (await import("../../formats/graph/write/svg.js")).svgText(arrangement);
  } finally {
    progress.clear();
  }
}

async function write(form: Form, arrangement: Arrangement, { file, bytes }: Loaded): Promise<void> {
  switch (form) {
    case "lines":
      return writeLines(arrangement, print);
    case "json":
      return writeText(jsonText(arrangement), print);
    case "rows":
      if (file.rows && bytes) return print(sortedTable(arrangement, file.rows, bytes));
      throw new InputError(
        "expected a table for --to rows, found another format; give --from table if it is one",
      );
    case "dot":
      return writeText(dotText(arrangement, dotIds(arrangement)), print);
    case "mermaid":
      return writeText(mermaidText(arrangement), print);
    case "svg":
      return print(await draw(arrangement));
  }
}

async function sort(path: string, options: Options, loaded: Loaded, progress: Progress): Promise<number> {
  const { file } = loaded;
  progress.show(`ordering ${counted(file.names.count, "item")} and ${counted(file.from.length, "edge")}`);
  const selection = select(file, options);
  const arrangement = arrange(file, selection, options);
  progress.clear();
  for (const note of file.notes) {
    report(`ordino: note: ${describeError(new InputError(note.message, note), fileName(path))}\n`);
  }
  if (!arrangement) {
    report(`ordino: ${printable(fileName(path))}: `);
    writeText(describeCycles(file, selection, options.names ?? false), report);
    return Exit.no;
  }
  await write(options.to, arrangement, loaded);
  return Exit.done;
}

export async function run(path = "-", options: Options): Promise<number> {
  const columns = options.columns === undefined ? undefined : parseColumnChoice(options.columns);
  const progress = new Progress(QUIET_MS);
  return inFile(path, async () => {
    const loaded = await load(path, { ...options, columns }, progress);
    return sort(path, options, loaded, progress);
  }).finally(() => progress.clear());
}
