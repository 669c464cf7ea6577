import type { Command } from "commander";
import { examples, lazily, problemArgument, wholeNumber } from "../common/declare.js";

export function declareGen(program: Command): void {
  program
    .command("gen")
    .description("make a test file; the same options always give the same bytes")
    .addArgument(problemArgument())
    .option("--shape <name>", "the kind of test", "random")
    .option("--size <n>", "N, or n for lucky; may pass the contest's bound", wholeNumber(0), 10)
    .option("--seed <number>", "which test of that shape and size", wholeNumber(0), 1)
    .option("--list", "list the shapes instead")
    .addHelpText(
      "after",
      examples(
        "ordino gen dance --list",
        "ordino gen dance --shape merges --size 10000 --seed 7 > in.txt",
        "ordino gen genealogy --size 1000000 | ordino solve genealogy",
      ),
    )
    .action(lazily(() => import("./run.js")));
}
