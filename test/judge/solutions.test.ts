import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { problems } from "../../src/problems/index.js";
import { ordino, ROOT, scratch } from "../support/cli.js";
import { testWith } from "../support/tools.js";

const VERDICTS = {
  accepted: "AC",
  wrong_answer: "WA",
  time_limit_exceeded: "TLE",
  run_time_error: "RTE",
  memory_limit_exceeded: "MLE",
  output_limit_exceeded: "OLE",
  idle: "IDLE",
};
const TOOLS = { ".cpp": "g++", ".py": "python3" };

function judge(...args) {
  const { status, stdout } = ordino(["judge", "--json", ...args], { cwd: scratch() });
  return { status, ...JSON.parse(stdout) };
}

describe.each(problems)("$name", ({ name, cases }) => {
  const home = join(ROOT, "solutions", name);
  const solutions = readdirSync(home).flatMap((folder) =>
    readdirSync(join(home, folder)).map((file) => ({ folder, file })),
  );

  test("has at least six wrong solutions, and right ones in C++ and Python", () => {
    const right = solutions.filter(({ folder }) => folder === "accepted");
    expect(solutions.length - right.length).toBeGreaterThanOrEqual(6);
    expect(new Set(right.map(({ file }) => extname(file)))).toEqual(new Set([".cpp", ".py"]));
  });

  test("our own solver is accepted on every test of the set", () => {
    const { status, verdict, tests } = judge(name);
    expect(tests.filter((record) => record.verdict !== "AC")).toEqual([]);
    expect(tests.map((record) => record.name)).toEqual(Array.from(cases.testSet(), (each) => each.name));
    expect({ status, verdict }).toEqual({ status: 0, verdict: "AC" });
  });

  for (const { folder, file } of solutions) {
    testWith(TOOLS[extname(file)])(`${file} gets ${VERDICTS[folder]}`, () => {
      const { status, verdict, tests } = judge(name, join(home, folder, file));
      expect(verdict, JSON.stringify(tests.at(-1))).toBe(VERDICTS[folder]);
      expect(status).toBe(folder === "accepted" ? 0 : 1);
      if (name === "lucky" && folder === "accepted") {
        // A line of 20,000 positions is 108,896 bytes, and some contest tools allow 10 MiB of dialogue.
        expect((Math.max(...tests.map((record) => record.queries)) + 1) * 108_896).toBeLessThan(10 * 2 ** 20);
      }
    });
  }
});
