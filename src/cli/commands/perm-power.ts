import { power } from "../../permutation/power.js";
import { Exit } from "../exit.js";
import { printPermutations } from "./perm-answers.js";
import { exponentArgument, type PermOptions, permutationArgument } from "./perm-arguments.js";

export function run(exponent: string, argument: string | undefined, options: PermOptions): number {
  const k = exponentArgument(exponent);
  const { images, notation } = permutationArgument(argument, options);
  printPermutations([power(images, k)], notation, options.json ? "power" : undefined);
  return Exit.done;
}
