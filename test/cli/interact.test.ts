import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENV, ORDINO, ordino, scratch } from "../support/cli.js";
import { testWith } from "../support/tools.js";

const FILES = { hidden: "2\n4774\n" };

function interact(input, ...options) {
  const cwd = scratch(FILES);
  return { cwd, ...ordino(["interact", "hidden", ...options], { cwd, input }) };
}

/** Starts the judge, says `text` and leaves its standard input open. */
function begin(text) {
  const judge = spawn(process.execPath, [ORDINO, "interact", "hidden"], { cwd: scratch(FILES), env: ENV });
  judge.stdin.write(text);
  return judge;
}

async function exitCodeOf(judge) {
  const [code] = await once(judge, "exit");
  judge.stdin.destroy();
  return code;
}

test("only replies go to stdout, the verdict to stderr, and the dialogue to the transcript", () => {
  const { cwd, ...result } = interact("? 1 2 3 4\n? 2 3 4 1\n! 1 3 4 2", "--transcript", "log");
  expect(result).toEqual({
    status: 0,
    stdout: "2\n2\n4\n",
    stderr: "AC: no prefix has more sevens than fours, after 2 queries\n",
  });
  expect(readFileSync(join(cwd, "log"), "utf8")).toBe("<2\n>? 1 2 3 4\n<2\n>? 2 3 4 1\n<4\n>! 1 3 4 2\n");
});

test.each([
  ["! 2 1 3 4\n", "the prefix 7 of length 1"],
  ["? 1 2 3 4\n", "found the end of the output after 1 query"],
  [`! 1 3 4 2\n${" ".repeat(100_000)}bye\n`, 'expected nothing after the answer, found "bye"'],
  [" ".repeat(33 * 2 ** 20), "expected at most 32 MiB of output"],
])("a wrong dialogue (%#) ends with 1", (input, message) => {
  expect(interact(input)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("the transcript ends with the line that was rejected", () => {
  const { cwd } = interact("? 1 1\n? 1 2 3 4\n", "--transcript", "log");
  expect(readFileSync(join(cwd, "log"), "utf8")).toBe("<2\n>? 1 1\n");
});

test("a flood of blank lines is judged in full, and cut in the transcript", () => {
  const { cwd, status } = interact(`${"\n".repeat(1_000_000)}! 1 3 4 2\n`, "--transcript", "log");
  expect(status).toBe(0);
  expect(readFileSync(join(cwd, "log"), "utf8")).toBe(`<2\n${">\n".repeat(10_000)}`);
});

test.each([
  ["! 1 3 4 2\n", 0],
  ["? 1 1 ", 1],
])("after %j the judge ends, though the program stays", async (text, code) => {
  expect(await exitCodeOf(begin(text))).toBe(code);
});

test.each([
  ["! 1 3 4 2\n", 0],
  ["", 1],
])("a program that stops listening is judged on what it delivered: %j", async (answer, code) => {
  const judge = begin("? 1 2 3 4\n");
  judge.stdout.destroy();
  judge.stdin.end(answer);
  expect(await exitCodeOf(judge)).toBe(code);
});

test("a test that cannot be read, or is to come from standard input, gives 2", () => {
  const cwd = scratch({ hidden: "2\n4777\n" });
  expect(ordino(["interact", "hidden"], { cwd })).toMatchObject({ status: 2, stdout: "" });
  expect(ordino(["interact", "-"], { input: FILES.hidden })).toMatchObject({ status: 2, stdout: "" });
});

test.each([
  ["missing/log", "cannot write: no such file or folder"],
  ["./hidden", "found a test"],
  ["link", "found a test"],
  [".", "found a folder"],
  ["-", 'found "-"'],
])("the transcript %s is refused before the dialogue", (path, message) => {
  const cwd = scratch(FILES);
  symlinkSync("hidden", join(cwd, "link"));
  const result = ordino(["interact", "hidden", "--transcript", path], { cwd, input: "! 1 3 4 2\n" });
  expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, "hidden"), "utf8")).toBe(FILES.hidden);
});

testWith("sh", "mkfifo")("our solver is accepted over real pipes at the largest size", () => {
  const cwd = scratch({ hidden: ordino(["gen", "lucky", "--size", "10000"]).stdout });
  const script = 'mkfifo back && "$0" "$1" solve lucky < back | "$0" "$1" interact hidden > back';
  const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, ORDINO], { cwd, env: ENV });
  expect(String(stderr)).toMatch(/^AC: /);
  expect(status).toBe(0);
});
