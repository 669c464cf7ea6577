import type { Command } from "commander";
import { examples, lazily, problemArgument } from "../common/declare.js";

export function declareValidate(program: Command): void {
  program
    .command("validate")
    .description("say whether a file has the contest's exact format and bounds")
    .addArgument(problemArgument())
    .argument("[file]", "the test file (default: standard input)")
    .addHelpText(
      "after",
      examples("ordino validate dance in.txt", "ordino gen lucky | ordino validate lucky"),
    )
    .action(lazily(() => import("./run.js")));
}
