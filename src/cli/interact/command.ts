import type { Command } from "commander";
import { examples, lazily } from "../common/declare.js";

export function declareInteract(program: Command): void {
  program
    .command("interact")
    .description("be the judge of lucky on standard input and output")
    .argument("<input>", "the test file: n, then the hidden string")
    .option("--transcript <file>", "save the dialogue: < marks the judge's lines, > the program's")
    .addHelpText(
      "after",
      examples(
        "ordino interact examples/lucky.txt      type the queries yourself",
        "mkfifo back; ./solution < back | ordino interact test.txt > back",
      ),
    )
    .action(lazily(() => import("./run.js")));
}
