import { Argument, type Command, InvalidArgumentError } from "commander";
import { examples, lazily, problemArgument, wholeNumber } from "./parts.js";

const OPERANDS = "[options] <problem> [source | -- command...]";

const VERDICTS = `
Verdicts:
  AC accepted, WA wrong answer, TLE time limit, MLE memory limit, OLE output limit,
  RTE run-time error, CE compile error, IDLE both sides wait, JE a fault of ordino

This is not a sandbox: the program runs with all of your rights.`;

/** Parses `2`, `0.5`, `2s` or `500ms` into milliseconds. */
function duration(text: string): number {
  const [, number, unit] = /^(\d*\.?\d+)(ms|s)?$/.exec(text) ?? [];
  const milliseconds = Math.round(Number(number) * (unit === "ms" ? 1 : 1000));
  if (milliseconds > 0 && Number.isSafeInteger(milliseconds)) return milliseconds;
  throw new InvalidArgumentError("Expected a time in seconds, such as 2 or 0.5, or with a unit: 500ms.");
}

/** A command that puts a program on trial, with the arguments and limits that all such share. */
function trialCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .usage(OPERANDS)
    .addArgument(problemArgument())
    .addArgument(
      new Argument(
        "[program...]",
        "a C, C++, Python, JavaScript, TypeScript, Java, Rust or Go file, or any command after -- " +
          "(default: ordino's own solver)",
      ),
    )
    .option("--time-limit <seconds>", "CPU time for each test (default: the problem's)", duration)
    .option("--wall-limit <seconds>", "wall time (default: twice the CPU time, plus 1)", duration)
    .option("--memory-limit <MiB>", "resident memory (default: the problem's)", wholeNumber(1))
    .option("--output-limit <MiB>", "standard output (default: the problem's)", wholeNumber(1))
    .option("--json", "print the result as JSON");
}

export function declareJudge(program: Command): void {
  trialCommand(program, "judge", "run a program on a problem's test set")
    .option(
      "--input <file>",
      "run on this test instead; may be repeated",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option("--keep-going", "run every test, even after a failure")
    .option("--transcript <file>", "save the dialogue of the first failed test, or else of the last")
    .addHelpText(
      "after",
      examples(
        "ordino judge dance solution.cpp",
        "ordino judge genealogy --keep-going -- ruby solution.rb",
        "ordino judge lucky solution.py --input test.txt --transcript dialogue.txt",
      ),
    )
    .addHelpText("after", VERDICTS)
    .action(lazily(() => import("../commands/judge.js")));

  trialCommand(program, "stress", "find the smallest input that breaks a program")
    .option("--seed <number>", "replay the same inputs (default: a random seed)", wholeNumber(0))
    .option("--runs <count>", "how many random inputs to try", wholeNumber(1), 500)
    .addHelpText(
      "after",
      examples("ordino stress dance solution.cpp", "ordino stress lucky --seed 7 --runs 100 -- ./solution"),
    )
    .addHelpText("after", VERDICTS)
    .action(lazily(() => import("../commands/stress.js")));
}
