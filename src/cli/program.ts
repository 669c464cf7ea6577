import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { conclude } from "./conclude.js";
import { Exit } from "./exit.js";
import { print, report } from "./output.js";
import { declareContest } from "./usage/contest.js";
import { declareExplain } from "./usage/explain.js";
import { declareExport } from "./usage/export.js";
import { declareJudge } from "./usage/judge.js";
import { examples } from "./usage/parts.js";
import { declarePerm } from "./usage/perm.js";
import { declareSolve } from "./usage/solve.js";
import { declareSort } from "./usage/sort.js";

const EXIT_CODES = `
Exit codes:
  0 done or accepted, 1 the answer is no, 2 bad input or usage, 3 a fault of ordino`;

/** The whole command line: names, options and help. The work is in `commands/`. */
export function createProgram(): Command {
  const program = new Command("ordino")
    .description("Find an order and see why it is right, or why there is none.")
    .version(manifest.version)
    .configureOutput({
      writeOut: print,
      writeErr: report,
      outputError: (text, write) => write(text.replace(/^error:/, "ordino:")),
    })
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        "ordino solve dance examples/dance.txt   solve a contest input",
        "ordino sort examples/family.csv         put parents before children",
        'ordino perm root 2 "(1 3)(2 4)"         find a square root',
        "ordino judge dance solution.cpp         test a program",
        "ordino explain -o page.html             see each solution in pictures",
      ),
    )
    .addHelpText("after", EXIT_CODES);
  declareSolve(program);
  declareSort(program);
  declarePerm(program);
  declareContest(program);
  declareJudge(program);
  declareExport(program);
  declareExplain(program);
  return program;
}

/** Runs the command that `process.argv` names, and sets the exit code. */
export async function runProgram(): Promise<void> {
  try {
    await createProgram().parseAsync();
  } catch (error) {
    // Commander has written its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Exit.done : Exit.badInput;
    else process.exitCode = conclude(error);
  }
}
