import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Exit } from "./common/exit.js";
import { print, report } from "./common/output.js";
import { reportError } from "./common/report-error.js";

/** `ordino` with no commands yet, and the settings that they inherit. */
export function createRootCommand(): Command {
  return new Command("ordino")
    .version(manifest.version)
    .configureOutput({
      writeOut: print,
      writeErr: report,
      outputError: (text, write) => write(text.replace(/^error:/, "ordino:")),
    })
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride();
}

/** Runs the command that `args` names, and sets the exit code. */
export async function runCommand(root: Command, args: readonly string[]): Promise<void> {
  try {
    await root.parseAsync(args, { from: "user" });
  } catch (error) {
    // Commander has written its own message.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? Exit.done : Exit.badInput;
    else process.exitCode = reportError(error);
  }
}
