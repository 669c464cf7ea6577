import { compose } from "../../permutation/compose.js";
import { Exit } from "../common/exit.js";
import { printPermutations } from "./answers.js";
import { type PermOptions, permutationArguments } from "./arguments.js";

export function run(first: string, others: string[], options: PermOptions): number {
  const { permutations, notation } = permutationArguments([first, ...others], options);
  const product = permutations.reduce((soFar, next) => compose(soFar, next));
  printPermutations([product], notation, options.json ? "product" : undefined);
  return Exit.done;
}
