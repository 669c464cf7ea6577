import { InputError } from "../../base/input-error.js";
import { counted } from "../../base/quote.js";
import type { Arrangement } from "../../formats/graph/write/arrangement.js";
import { dotIds, dotText } from "../../formats/graph/write/dot.js";
import { jsonText } from "../../formats/graph/write/json.js";
import { writeLines } from "../../formats/graph/write/lines.js";
import { mermaidText } from "../../formats/graph/write/mermaid.js";
import { sortedTable } from "../../formats/graph/write/rows.js";
import { writeText } from "../../formats/graph/write/text-writer.js";
import type { Loaded } from "../common/graph/load.js";
import { print } from "../common/output.js";
import { Progress } from "../common/terminal.js";

export interface WriteOptions {
  readonly to: "lines" | "json" | "rows" | "dot" | "mermaid" | "svg";
  readonly addMissing?: boolean;
}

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

export async function write(
  arrangement: Arrangement,
  { file, bytes }: Loaded,
  { to, addMissing }: WriteOptions,
): Promise<void> {
  switch (to) {
    case "lines":
      return writeLines(arrangement, print);
    case "json":
      return writeText(jsonText(arrangement), print);
    case "rows":
      if (file.rows && bytes) return print(sortedTable(arrangement, file.rows, bytes, { addMissing }));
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
