// Runs a command without starting Node, for the tests that need thousands of runs.
import { writeFileSync } from "node:fs";
import { vi } from "vitest";
import * as output from "../../../src/cli/common/output.js";

/** Writes `input` to `path`, and gives what `run(path, options)` returns and prints. */
export async function runOn(run, path, input, options) {
  writeFileSync(path, input);
  const [stdout, stderr] = [[], []];
  const spies = [
    vi.spyOn(output, "print").mockImplementation((content) => stdout.push(Buffer.from(content))),
    vi.spyOn(output, "report").mockImplementation((text) => stderr.push(text)),
  ];
  try {
    return {
      status: await run(path, options),
      stdout: String(Buffer.concat(stdout)),
      stderr: stderr.join(""),
    };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
