import { readFileSync } from "node:fs";
import { assetPath } from "../../io/assets.js";
import { saveFile } from "../../io/save-file.js";
import type { Problem } from "../../problems/problem.js";
import { Exit, inFile } from "../common/exit.js";
import { print } from "../common/output.js";

export function run(problem: Problem, { output }: { readonly output?: string }): number {
  const solution = readFileSync(assetPath("bundles", `${problem.name}.cjs`));
  if (output === undefined || output === "-") print(solution);
  else inFile(output, () => saveFile(output, solution));
  return Exit.done;
}
