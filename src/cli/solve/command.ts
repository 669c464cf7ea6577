import type { Command } from "commander";
import { examples, lazily, problemArgument } from "../common/declare.js";

export function declareSolve(program: Command): void {
  program
    .command("solve")
    .description("solve a problem, in its contest's exact input and output")
    .addArgument(problemArgument())
    .argument("[file]", "the input; standard input if omitted or -. For lucky, a test file to play against")
    .addHelpText(
      "after",
      examples(
        "ordino solve genealogy examples/genealogy.txt",
        "printf '4 2\\n3 4 1 2\\n' | ordino solve dance",
        "ordino solve lucky examples/lucky.txt   play against a known string",
        "ordino solve lucky                      talk to a judge on stdin and stdout",
      ),
    )
    .action(lazily(() => import("./run.js")));
}
