#!/usr/bin/env node
// Loading the argument parser and the other commands takes longer than solving a contest input, so a
// plain `solve <problem> [file]` runs from here. The build keeps program.ts in a file of its own.
import { problems } from "../problems/index.js";
import { reportError } from "./common/report-error.js";
import { run as solve } from "./solve/run.js";

async function main(): Promise<void> {
  const [command, name, ...files] = process.argv.slice(2);
  const problem = problems.find((candidate) => candidate.name === name);
  if (command === "solve" && problem && files.length <= 1 && !files.some((file) => /^-./.test(file))) {
    process.exitCode = await solve(problem, files[0]).catch(reportError);
  } else {
    await (await import("./program.js")).runProgram();
  }
}

void main();
