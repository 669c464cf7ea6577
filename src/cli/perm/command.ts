import { type Command, Option } from "commander";
import { counted } from "../../base/quote.js";
import { examples, lazily, wholeNumber } from "../common/declare.js";

const PERMUTATION = "a permutation, or a file that holds one (default: standard input)";
const EXPONENT = "a whole number of up to 1,000 digits, which may be 0 or negative";

const NOTATION = `
A permutation is written as images, "3 4 1 2" or "[3,4,1,2]", or as cycles, "(1 3)(2 4)" or "(1,3)(2,4)".
Cycles that overlap act from left to right. The largest point named is the last, so "(1 2)(5)" has 5 points.`;

/** Commander would refuse them too, but without naming the usual cause. */
function refuseExcess(question: Command): void {
  const [most, found] = [question.registeredArguments.length, question.args.length];
  if (found <= most) return;
  question.error(
    `error: expected at most ${counted(most, "argument")}, found ${found}; put a permutation in quotes`,
  );
}

function declareQuestion(perm: Command, name: string, description: string): Command {
  return perm
    .command(name)
    .description(description)
    .option("--zero-based", "number the points from 0, in the input and in the answer")
    .option("--json", "answer in JSON")
    .addHelpText("after", NOTATION)
    .allowExcessArguments()
    .hook("preAction", refuseExcess);
}

function declareRoot(perm: Command): void {
  declareQuestion(perm, "root", "find a permutation whose k-th power is p, or say why there is none")
    .argument("<k>", EXPONENT)
    .argument("[p]", PERMUTATION)
    .addOption(new Option("--count", "print the number of roots").conflicts(["all", "random"]))
    .addOption(new Option("--all", "print every root, one a line").conflicts("random"))
    .option("--random", "print a uniformly random root")
    .option("--seed <number>", "make --random repeatable", wholeNumber(0))
    .addHelpText(
      "after",
      examples(
        'ordino perm root 2 "3 4 1 2"          a square root',
        'ordino perm root 2 "(1 2)"            why there is none',
        'ordino perm root 3 "(5)" --count      count the cube roots of the identity on 5 points',
        'ordino perm root 2 "(99)" --all | head',
      ),
    )
    .action(lazily(() => import("./root.js")));
}

export function declarePerm(program: Command): void {
  const perm = program
    .command("perm")
    .description("roots, powers, logarithms and facts of permutations")
    .addHelpText("after", NOTATION)
    .addHelpText("after", examples('ordino perm root 2 "(1 3)(2 4)"', "ordino perm info shuffle.txt"));
  declareRoot(perm);
  declareQuestion(perm, "power", "apply p k times")
    .argument("<k>", EXPONENT)
    .argument("[p]", PERMUTATION)
    .addHelpText(
      "after",
      examples('ordino perm power 2 "(1 2 3 4)"', 'ordino perm power -1 "2 3 1"   the inverse'),
    )
    .action(lazily(() => import("./power.js")));
  declareQuestion(perm, "log", "find the least k ≥ 0 for which p applied k times is q")
    .argument("<p>", "a permutation, a file that holds one, or - for standard input")
    .argument("<q>", "the same")
    .addHelpText("after", examples('ordino perm log "(1 2 3)(4 5)" "(1 3 2)(4 5)"'))
    .action(lazily(() => import("./log.js")));
  declareQuestion(perm, "info", "show the cycles, order, sign and inversions of p")
    .argument("[p]", PERMUTATION)
    .addHelpText("after", examples('ordino perm info "3 4 1 2"'))
    .action(lazily(() => import("./info.js")));
}
