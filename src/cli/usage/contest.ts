import type { Command } from "commander";
import { examples, lazily, problemArgument, wholeNumber } from "./parts.js";

function declareCheck(program: Command): void {
  program
    .command("check")
    .description("say whether an answer is right, and if not, why")
    .addArgument(problemArgument())
    .argument("<input>", "the test file, or - for standard input")
    .argument("[output]", "the answer to judge (default: standard input)")
    .addHelpText(
      "after",
      examples(
        "ordino check dance in.txt out.txt",
        "./solution < in.txt | ordino check genealogy in.txt",
        "echo '! 1 3 4 2' | ordino check lucky hidden.txt",
      ),
    )
    .action(lazily(() => import("../commands/check.js")));
}

function declareInteract(program: Command): void {
  program
    .command("interact")
    .description("be the judge of lucky on standard input and output")
    .argument("<input>", "the test file: n, then the hidden string")
    .option("--transcript <file>", "save the dialogue: < marks the judge's lines, > the program's")
    .addHelpText(
      "after",
      examples(
        "ordino interact examples/lucky.txt      type the queries yourself",
        "mkfifo back; ./solution < back | ordino interact test.txt > back",
      ),
    )
    .action(lazily(() => import("../commands/interact.js")));
}

function declareValidate(program: Command): void {
  program
    .command("validate")
    .description("say whether a file has the contest's exact format and bounds")
    .addArgument(problemArgument())
    .argument("[file]", "the test file (default: standard input)")
    .addHelpText(
      "after",
      examples("ordino validate dance in.txt", "ordino gen lucky | ordino validate lucky"),
    )
    .action(lazily(() => import("../commands/validate.js")));
}

function declareGen(program: Command): void {
  program
    .command("gen")
    .description("make a test file; the same options always give the same bytes")
    .addArgument(problemArgument())
    .option("--shape <name>", "the kind of test", "random")
    .option("--size <n>", "N, or n for lucky; may pass the contest's bound", wholeNumber(0), 10)
    .option("--seed <number>", "which test of that shape and size", wholeNumber(0), 1)
    .option("--list", "list the shapes instead")
    .addHelpText(
      "after",
      examples(
        "ordino gen dance --list",
        "ordino gen dance --shape merges --size 10000 --seed 7 > in.txt",
        "ordino gen genealogy --size 1000000 | ordino solve genealogy",
      ),
    )
    .action(lazily(() => import("../commands/gen.js")));
}

export function declareContest(program: Command): void {
  declareCheck(program);
  declareInteract(program);
  declareValidate(program);
  declareGen(program);
}
