import { power } from "../../permutation/power.js";
import { Exit } from "../common/exit.js";
import { printPermutations } from "./answers.js";
import { exponentArgument, type PermOptions, permutationArgument } from "./arguments.js";

export function run(exponent: string, argument: string | undefined, options: PermOptions): number {
  const k = exponentArgument(exponent);
  const { images, notation } = permutationArgument(argument, options);
  printPermutations([power(images, k)], notation, options.json ? "power" : undefined);
  return Exit.done;
}
