import type { Command } from "commander";
import { examples } from "../common/declare.js";
import { declareBreakCycles } from "./break-cycles/command.js";
import { declareCheck } from "./check/command.js";
import { declareCount } from "./count/command.js";
import { declareCritical } from "./critical/command.js";
import { declareCycles } from "./cycles/command.js";
import { declareInfo } from "./info/command.js";
import { declareLint } from "./lint/command.js";
import { declareWhy } from "./why/command.js";

export function declareGraph(program: Command): void {
  const graph = program
    .command("graph")
    .summary("ask why, break cycles, check an order or a pedigree, and more")
    .description("Answer a question about a graph, in any format that sort reads, and show the evidence.")
    .addHelpText(
      "after",
      examples(
        "ordino graph info examples/family.csv                 was the file read as it was meant?",
        "ordino graph why release schema examples/build.json",
        "ordino graph break-cycles examples/modules.json",
      ),
    );
  declareInfo(graph);
  declareWhy(graph);
  declareCycles(graph);
  declareBreakCycles(graph);
  declareCheck(graph);
  declareCritical(graph);
  declareCount(graph);
  declareLint(graph);
}
