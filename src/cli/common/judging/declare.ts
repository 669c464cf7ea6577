import { Argument, type Command, InvalidArgumentError } from "commander";
import { problemArgument, wholeNumber } from "../declare.js";

const OPERANDS = "[options] <problem> [source | -- command...]";

export const VERDICTS = `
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

/** A command that runs a submission, with the arguments and limits that all such share. */
export function judgingCommand(program: Command, name: string, description: string): Command {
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
