// npm start: solves each example with the built command, then has the checker judge the answer.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import picocolors from "picocolors";

const EXAMPLES = [
  ["genealogy", "examples/genealogy.txt", "Order five people so that each speaks before their descendants."],
  ["dance", "examples/dance.txt", "Find arrows that, followed twice, give this permutation."],
  ["dance", "examples/dance-impossible.txt", "Some permutations have no such root."],
  ["lucky", "examples/lucky.txt", "Balance this string, seeing it only through inversion counts."],
];

function ordino(args: string[], input = ""): string {
  return execFileSync(process.execPath, ["dist/bin/ordino.cjs", ...args], { input, encoding: "utf8" });
}

function show(command: string, output: string): void {
  console.log(`${picocolors.dim("$")} ${picocolors.cyan(command)}\n${output.trimEnd()}`);
}

for (const [problem, file, purpose] of EXAMPLES) {
  console.log(`\n${picocolors.bold(problem)}: ${purpose}`);
  show(`cat ${file}`, readFileSync(file, "utf8"));
  const answer = ordino(["solve", problem, file]);
  show(`ordino solve ${problem} ${file}`, answer);
  console.log(`${picocolors.green("checked")} ${ordino(["check", problem, file, "-"], answer).trimEnd()}`);
}

console.log(
  `\nNext: ${picocolors.cyan("npm link")} puts ordino on your PATH; then try ${picocolors.cyan("ordino --help")}.`,
);
