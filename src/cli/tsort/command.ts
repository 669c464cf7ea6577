import type { Command } from "commander";
import { examples, lazily } from "../common/declare.js";
import { Failure } from "../common/exit.js";

export function declareTsort(program: Command): void {
  program
    .command("tsort")
    .summary("stand in for POSIX and GNU tsort")
    .description("Order pairs of names as GNU tsort does, with its output, loop reports and exit codes.")
    .argument("[file]", "pairs of names; standard input when omitted or -")
    .option("-w", "exit with the number of loops, up to 124")
    .addHelpText("after", examples("echo a b b c | ordino tsort", "ordino tsort -w examples/packages.pairs"))
    // tsort answers wrong usage with 1.
    .exitOverride((error) => {
      throw error.exitCode === 0 ? error : new Failure("", 1);
    })
    .action(lazily(() => import("./run.js")));
}
