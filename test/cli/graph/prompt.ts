// Runs whole command lines without starting Node.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import * as output from "../../../src/cli/common/output.js";
import { runProgram } from "../../../src/cli/program.js";
import { scratch } from "../../support/cli.js";

/**
 * A prompt in a folder of its own: `ordino(line, files)` saves `files` and runs the line, which is split at
 * spaces unless it is a list. The result has `json` if the line has `--json`.
 */
export function prompt() {
  const folder = scratch();
  const saved = new Set();
  return async (line, files = {}) => {
    for (const [name, content] of Object.entries(files)) {
      writeFileSync(join(folder, name), content);
      saved.add(name);
    }
    const args = (Array.isArray(line) ? line : line.split(" ")).map((arg) =>
      saved.has(arg) ? join(folder, arg) : arg,
    );
    const [printed, reported] = [[], []];
    const spies = [
      vi.spyOn(output, "print").mockImplementation((content) => printed.push(Buffer.from(content))),
      vi.spyOn(output, "report").mockImplementation((text) => reported.push(text)),
    ];
    const { argv } = process;
    process.argv = ["node", "ordino", ...args];
    try {
      await runProgram();
      const [stdout, stderr] = [String(Buffer.concat(printed)), reported.join("")].map((text) =>
        text.replaceAll(`${folder}/`, ""),
      );
      const json = args.includes("--json") && stdout ? { json: JSON.parse(stdout) } : {};
      return { status: process.exitCode, stdout, stderr, ...json };
    } finally {
      process.argv = argv;
      process.exitCode = undefined;
      for (const spy of spies) spy.mockRestore();
    }
  };
}

/** One command line at a fresh prompt. */
export const ordino = (line, files) => prompt()(line, files);
