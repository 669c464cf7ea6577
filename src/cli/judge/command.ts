import type { Command } from "commander";
import { examples, lazily } from "../common/declare.js";
import { judgingCommand, VERDICTS } from "../common/judging/declare.js";

export function declareJudge(program: Command): void {
  judgingCommand(program, "judge", "run a program on a problem's test set")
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
    .action(lazily(() => import("./run.js")));
}
