import type { Command } from "commander";
import { examples, lazily, problemArgument } from "../common/declare.js";

export function declareExplain(program: Command): void {
  program
    .command("explain")
    .summary("show each solution step by step, on one offline page")
    .description("Write one page that shows each solution step by step, in pictures. It opens from disk.")
    .addArgument(problemArgument().argOptional())
    .argument("[file]", "an input to load in that problem's tab, or - for standard input")
    .requiredOption("-o, --output <file>", "where to save the page, or - for standard output")
    .addHelpText(
      "after",
      examples(
        "ordino explain -o page.html                            every problem, with examples",
        "ordino explain dance examples/dance.txt -o page.html   open on your input",
        "ordino gen lucky | ordino explain lucky - -o page.html",
      ),
    )
    .action(lazily(() => import("./run.js")));
}
