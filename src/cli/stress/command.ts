import type { Command } from "commander";
import { examples, lazily, wholeNumber } from "../common/declare.js";
import { judgingCommand, VERDICTS } from "../common/judging/declare.js";

export function declareStress(program: Command): void {
  judgingCommand(program, "stress", "find the smallest input that breaks a program")
    .option("--seed <number>", "replay the same inputs (default: a random seed)", wholeNumber(0))
    .option("--runs <count>", "how many random inputs to try", wholeNumber(1), 500)
    .addHelpText(
      "after",
      examples("ordino stress dance solution.cpp", "ordino stress lucky --seed 7 --runs 100 -- ./solution"),
    )
    .addHelpText("after", VERDICTS)
    .action(lazily(() => import("./run.js")));
}
