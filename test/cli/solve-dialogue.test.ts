import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { inversionsOf, runsOf } from "../balance/support.js";
import { ENV, ORDINO, ordino } from "../support/cli.js";
import { testWith } from "../support/tools.js";

const SOLVE = '"$NODE" "$ORDINO" solve lucky';
const env = { ...ENV, NODE: process.execPath, ORDINO };
const shell = (script) => spawn("sh", ["-c", script], { env });
const large = new Random(1).shuffle(runsOf(10_000, 1));

/** Plays the judge against a running command, and checks its answer and its exit. */
async function expectBalanced(child, hidden, { lineEnd = "\n", keepOpen = false } = {}) {
  const closed = once(child, "close");
  let answer = [];
  child.stdin.write(`${hidden.length / 2}${lineEnd}`);
  for await (const line of createInterface({ input: child.stdout })) {
    if (!/^[?!]( \d+)+$/.test(line)) continue;
    const positions = line
      .split(" ")
      .slice(1)
      .map((word) => word - 1);
    expect(new Set(positions).size).toBe(hidden.length);
    if (line[0] === "?") child.stdin.write(`${inversionsOf(hidden, positions)}${lineEnd}`);
    else answer = positions;
    if (line[0] === "!" && !keepOpen) child.stdin.end();
  }
  let balance = 0;
  const balances = answer.map((position) => {
    balance += hidden[position] === 4 ? 1 : -1;
    return balance;
  });
  expect([balances.length, Math.min(...balances), balance]).toEqual([hidden.length, 0, 0]);
  expect(await closed).toEqual([0, null]);
}

test("over Node's child pipes, ending by itself while its input is still open", () =>
  expectBalanced(shell(`exec ${SOLVE}`), large, { keepOpen: true }));

test("over the system's pipes, which hold less than one query", () =>
  expectBalanced(shell(`cat | ${SOLVE} | cat`), large));

test("over the system's pipes, made non-blocking, with CRLF replies", () =>
  expectBalanced(
    shell(
      `cat | "$NODE" --import "data:text/javascript,process.stdin;process.stdout" "$ORDINO" solve lucky | cat`,
    ),
    large,
    { lineEnd: "\r\n" },
  ));

testWith("python3")("at a terminal", () => {
  const relay = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  const child = spawn("python3", ["-c", relay, process.execPath, ORDINO, "solve", "lucky"], { env });
  return expectBalanced(child, [7, 7, 4, 7, 4, 4], { lineEnd: "\r", keepOpen: true });
});

test.each([
  ["3\n-1\n", 'line 2, column 1: expected a reply to query 1, from 0 to 9, found "-1"'],
  ["3\n10\n", 'line 2, column 1: expected a reply to query 1, from 0 to 9, found "10"'],
  ["3\n4\n", "line 2: the judge hung up: expected a reply to query 2, found the end of the input"],
  ["3\n4 5\n", 'line 2, column 3: expected one number on each line, found "5"'],
  ["3\n4\n4\n", "line 3: no string gives the earlier replies and also 4 in reply to query 2"],
  [
    "2\n4774\n",
    'line 2, column 1: expected a reply to query 1, from 0 to 4, found "4774"; a test file must be named as an argument',
  ],
])("the judge's lines %j end in a message and exit 2", (input, message) => {
  const { status, stdout, stderr } = ordino(["solve", "lucky"], { input });
  expect({ status, stderr }).toEqual({ status: 2, stderr: `ordino: standard input, ${message}\n` });
  expect(stdout).toMatch(/^(\?( \d)+\n)+$/);
});

test("a judge that stops reading is reported, with exit 2", async () => {
  const child = shell(`echo 10000 | { ${SOLVE}; echo "exit $?" >&2; } | head -c 1`);
  const stderr = (await child.stderr.toArray()).join("");
  expect(stderr).toMatch(/^ordino: .*the judge hung up in mid-dialogue.*\nexit 2\n$/);
});
