import { type Command, Option } from "commander";
import { counted } from "../../base/quote.js";
import { examples, lazily, wholeNumber } from "../common/declare.js";

const PERMUTATION = "a permutation, or a file that holds one (default: standard input)";
const OPERAND = "a permutation, a file that holds one, or - for standard input";
const EXPONENT = "a whole number of up to 1,000 digits, which may be 0 or negative";

const NOTATION = `
A permutation is written as images, "3 4 1 2", "[3,4,1,2]" or "{3,4,1,2}"; as cycles, "(1 3)(2 4)" or
"(1,3)*(2,4)"; in two rows, "1 2 3 4 / 3 4 1 2"; or as in SymPy, from 0, "Permutation([2, 3, 0, 1])".
Cycles that overlap act from left to right. The largest point named is the last, so "(1 2)(5)" has 5 points.`;

/** Commander would refuse them too, but without naming the usual cause. */
function refuseExcess(question: Command): void {
  const [most, found] = [question.registeredArguments.length, question.args.length];
  if (found <= most || question.registeredArguments.some(({ variadic }) => variadic)) return;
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

function declareProducts(perm: Command): void {
  declareQuestion(perm, "product", "apply p, then q, and so on")
    .argument("<p>", OPERAND)
    .argument("<q...>", "the same, once or more")
    .addHelpText("after", examples('ordino perm product "(1 2)" "(1 3)"'))
    .action(lazily(() => import("./product.js")));
  declareQuestion(
    perm,
    "conjugator",
    "find a renaming x of the points that turns p into q, or say why there is none",
  )
    .argument("<p>", OPERAND)
    .argument("<q>", "the same")
    .addHelpText("after", examples('ordino perm conjugator "(1 2)(3 4 5)" "(1 2 3)(4 5)"'))
    .action(lazily(() => import("./conjugator.js")));
}

function declareRanks(perm: Command): void {
  declareQuestion(perm, "rank", "find the place of p in lexicographic order, from 0")
    .argument("[p]", PERMUTATION)
    .addHelpText("after", examples('ordino perm rank "3 4 1 2"'))
    .action(lazily(() => import("./rank.js")));
  declareQuestion(perm, "unrank", "find the permutation of n points that has this rank")
    .argument("<n>", "the number of points")
    .argument("[rank]", "from 0 to n! - 1, or a file that holds it (default: standard input)")
    .addHelpText("after", examples("ordino perm unrank 4 16", "ordino perm unrank 100000 rank.txt"))
    .action(lazily(() => import("./unrank.js")));
}

export function declarePerm(program: Command): void {
  const perm = program
    .command("perm")
    .description("products, roots, logarithms, ranks and facts of permutations")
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
    .argument("<p>", OPERAND)
    .argument("<q>", "the same")
    .addHelpText("after", examples('ordino perm log "(1 2 3)(4 5)" "(1 3 2)(4 5)"'))
    .action(lazily(() => import("./log.js")));
  declareProducts(perm);
  declareRanks(perm);
  declareQuestion(perm, "info", "show the cycles, order, sign and inversions of p")
    .argument("[p]", PERMUTATION)
    .addHelpText("after", examples('ordino perm info "3 4 1 2"'))
    .action(lazily(() => import("./info.js")));
}
