import type { Command } from "commander";
import { examples, lazily, problemArgument } from "../common/declare.js";

export function declareCheck(program: Command): void {
  program
    .command("check")
    .description("say whether an answer is right, and if not, why")
    .addArgument(problemArgument())
    .argument("<input>", "the test file, or - for standard input")
    .argument("[output]", "the answer to judge (default: standard input)")
    .addHelpText(
      "after",
      examples(
        "ordino check dance in.txt out.txt",
        "./solution < in.txt | ordino check genealogy in.txt",
        "echo '! 1 3 4 2' | ordino check lucky hidden.txt",
      ),
    )
    .action(lazily(() => import("./run.js")));
}
