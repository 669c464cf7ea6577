import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { randomInputs, shrink } from "../../src/judge/stress.js";
import { problems } from "../../src/problems/index.js";
import { ordino, ROOT, scratch } from "../support/cli.js";
import { shell } from "../support/judging.js";
import { testWith } from "../support/tools.js";

function stress(problem, solution, seed) {
  const args = ["stress", problem, join(ROOT, "solutions", problem, solution), "--seed", seed, "--json"];
  const { status, stdout } = ordino(args, { cwd: scratch() });
  return { status, ...JSON.parse(stdout) };
}

testWith("g++")("the gcd mistake shrinks to N = 4", () => {
  expect(stress("dance", "wrong_answer/merges_gcd_cycles.cpp", "1")).toEqual({
    status: 1,
    verdict: "WA",
    seed: 1,
    input: "4 4\n2 1 4 3\n",
    message: expect.any(String),
  });
});

testWith("g++")("the 32-bit overflow shrinks to the least N and K that overflow", () => {
  // Step 5 is the first that can pass 2^32, and 858,993,461 the first K prime to 6 with which it does.
  expect(stress("dance", "wrong_answer/overflow_32_bits.cpp", "1").input).toBe("6 858993461\n2 3 4 5 6 1\n");
});

testWith("python3")("breadth-first depth shrinks to a triangle", () => {
  const { input } = stress("genealogy", "wrong_answer/breadth_first_depth.py", "1");
  expect(input).toMatch(/^3\n/);
  expect(input.match(/[1-3] /g)).toHaveLength(3);
});

testWith("g++")("one query a character shrinks to the first n that needs query 201", () => {
  expect(stress("lucky", "wrong_answer/one_query_a_character.cpp", "1").input).toMatch(/^101\n/);
});

test("a right program passes as many inputs as were asked for", () => {
  const { status, stdout } = ordino(["stress", "lucky", "--runs", "3", "--seed", "5", "--json"]);
  expect([status, JSON.parse(stdout)]).toEqual([0, { verdict: "AC", seed: 5 }]);
});

test("a time budget ends the search after at least one input, and so does --runs if it comes first", () => {
  const resultOf = (...args) =>
    JSON.parse(ordino(["stress", "dance", "--seed", "5", "--json", ...args]).stdout);
  expect(resultOf("--time-budget", "1ms", "--runs", "50")).toEqual({ verdict: "AC", seed: 5, runs: 1 });
  expect(resultOf("--time-budget", "10m", "--runs", "3")).toEqual({ verdict: "AC", seed: 5, runs: 3 });
  expect(resultOf("--time-budget", "1ms").runs).toBe(1);
});

test("the seed that is printed replays the same inputs, and the shrunk one is saved", () => {
  const [cwd, again] = [scratch(), scratch()];
  const { stdout } = ordino(["stress", "dance", ...shell("cat >> log")], { cwd });
  ordino(["stress", "dance", "--seed", /seed (\d+)/.exec(stdout)[1], ...shell("cat >> log")], { cwd: again });
  expect(readFileSync(join(again, "log"), "utf8")).toBe(readFileSync(join(cwd, "log"), "utf8"));
  expect(readFileSync(join(cwd, "ordino-failure-dance.txt"), "utf8")).toMatch(/^2 1\n[12] [12]\n$/);
  expect(stdout).toMatch(/^replay: .* judge dance --input ordino-failure-dance\.txt -- /m);
});

test("a compile error is a verdict", () => {
  const { status, stdout } = ordino(["stress", "dance", "a.js", "--seed", "1", "--json"], {
    cwd: scratch({ "a.js": "let 1" }),
  });
  expect(JSON.parse(stdout)).toEqual({
    verdict: "CE",
    seed: 1,
    message: expect.stringContaining("SyntaxError"),
  });
  expect(status).toBe(1);
});

test.each(problems)("random inputs of $name are legal, start small and reach both bounds", (problem) => {
  const inputs = randomInputs(problem.cases, new Random(1));
  const sizes = Array.from({ length: 500 }, () => {
    const input = inputs.next().value;
    problem.validate(Buffer.from(input));
    return Number.parseInt(input, 10);
  });
  expect(Math.max(...sizes.slice(0, 10))).toBeLessThan(12);
  expect(sizes).toContain(problem.cases.smallestSize);
  expect(sizes).toContain(problem.cases.largestSize);
});

describe("shrinking", () => {
  const cases = { shrink: (input) => (input > 1 ? ["1", String(input - 1)] : []) };
  const limits = { cpuMs: 1000, wallMs: 3000, memoryMiB: 100 };
  const rules = (budgetMs) => ({ limits, budgetMs, onStep() {} });
  const result = (input) => ({ input, verdict: input >= 5 ? "TLE" : "AC", outcome: { wallMs: 100 } });

  async function shrinkFrom(input, budgetMs) {
    const tried = [];
    const judge = async (candidate) => result(tried[tried.push(candidate) - 1]);
    const { failure, end } = await shrink(result(input), cases, judge, rules(budgetMs));
    return { input: failure.input, end, tried: tried.join(" ") };
  }

  test("runs no input twice", async () => {
    expect(await shrinkFrom("8", 1000)).toEqual({ input: "5", end: "minimal", tried: "1 7 6 5 4" });
  });

  test("goes on from the last change that worked, and comes back to the earlier ones", async () => {
    const tried = [];
    const steps = { shrink: (input) => [`${input} bold`, ...(input > 5 ? [String(input - 1)] : [])] };
    const judge = async (candidate) => result(tried[tried.push(candidate) - 1]);
    await shrink(result("8"), steps, judge, rules(1000));
    expect(tried).toEqual(["8 bold", "7", "6", "5", "5 bold"]);
  });

  const inTime = (percent) => ({ cpuMs: percent * 10, wallMs: percent * 10 });
  const inMemory = (percent) => ({ memoryKiB: percent * 1024, wallMs: 0 });

  test.each([
    ["slow", "TLE", inTime, (size) => size, { input: "160", end: "near-limit" }],
    ["hungry for memory", "MLE", inMemory, (size) => size, { input: "160", end: "near-limit" }],
    ["slow to start", "TLE", inTime, (size) => 70 + size / 100, { input: "101", end: "minimal" }],
    ["slow and wrong", "WA", inTime, (size) => size, { input: "101", end: "minimal" }],
  ])("of a program that is %s", async (_, verdict, usage, percentAt, expected) => {
    const halving = { shrink: (size) => [1, size >> 1, size - 1].map(String) };
    const judge = async (input) => ({
      input,
      verdict: input > 100 ? verdict : "AC",
      outcome: usage(percentAt(Number(input))),
    });
    const { failure, end } = await shrink(await judge("640"), halving, judge, rules(Infinity));
    expect({ input: failure.input, end }).toEqual(expected);
  });

  test("stops at its budget with the best so far", async () => {
    expect(await shrinkFrom("8", 250)).toEqual({ input: "6", end: "out-of-time", tried: "1 7 6" });
  });
});
