import type { Command } from "commander";
import { examples, lazily } from "../common/declare.js";
import { judgingCommand, VERDICTS } from "../common/judging/declare.js";

export function declareJudge(program: Command): void {
  judgingCommand(
    program,
    "judge",
    "run a program, or a class's programs, on a problem's test set",
    "source... | folder",
  )
    .option(
      "--input <path>",
      "run on this test, or this folder of tests, instead; may be repeated",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option("--keep-going", "run every test, even after a failure")
    .option("--transcript <file>", "save the dialogue of the first failed test, or else of the last")
    .option("--csv <file>", "save a table with a row for each source")
    .addHelpText(
      "after",
      examples(
        "ordino judge dance solution.cpp",
        "ordino judge dance class/ --csv marks.csv",
        "ordino judge genealogy --keep-going -- ruby solution.rb",
        "ordino judge lucky solution.py --input test.txt --transcript dialogue.txt",
      ),
    )
    .addHelpText("after", VERDICTS)
    .action(lazily(() => import("./run.js")));
}
