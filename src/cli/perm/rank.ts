import { rank } from "../../permutation/rank.js";
import { Exit } from "../common/exit.js";
import { printNumber } from "./answers.js";
import { type PermOptions, permutationArgument } from "./arguments.js";

export function run(argument: string | undefined, options: PermOptions): number {
  printNumber("rank", rank(permutationArgument(argument, options).images), options);
  return Exit.done;
}
