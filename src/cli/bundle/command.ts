import type { Command } from "commander";
import { examples, lazily, problemArgument } from "../common/declare.js";

export function declareBundle(program: Command): void {
  program
    .command("bundle")
    .description("write our solution as one file to submit, for Node 18 or later")
    .addArgument(problemArgument())
    .option("-o, --output <file>", "where to save it (default: standard output)")
    .addHelpText("after", examples("ordino bundle dance -o dance.cjs", "node dance.cjs < examples/dance.txt"))
    .action(lazily(() => import("./run.js")));
}
