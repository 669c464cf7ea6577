import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { ENV, ORDINO, ordino, scratch } from "../support/cli.js";
import { testWith } from "../support/tools.js";

const perm = (args, options) => ordino(["perm", ...args], options);
const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

test.each([
  [["root", "2", "3 4 1 2"], "2 3 4 1"],
  [["root", "2", "(1,3)(2,4)"], "(1,2,3,4)"],
  [["root", "2", "[2,3,0,1]", "--zero-based"], "[1,2,3,0]"],
  [["root", "-2", "(1 2 3)", "--json"], '{"root":[2,3,1]}'],
  [["root", "3", "(5)", "--count"], "21"],
  [["root", "2", "()", "--count", "--json"], '{"count":"1"}'],
  [["root", "2", "(1 2)(3 4)", "--all"], "(1 3 2 4)\n(1 4 2 3)"],
  [["root", "2", "1 2", "--all", "--json"], '{"root":[1,2]}\n{"root":[2,1]}'],
  [["root", "2", "1\n2", "--all"], "1 2\n2 1"],
  [["power", "-1", "2 3 1"], "3 1 2"],
  [["power", "2", "(1 2)(3 4 5)(7)"], "(3 5 4)(7)"],
  [["power", "1", "(1 2)(1 2)", "--json"], '{"power":[1,2]}'],
  [["power", `-1${"0".repeat(999)}`, "(1 2 3 4 5 6 7)"], "(1 2 3 4 5 6 7)"],
  [["log", "(1 2 3)(4 5)", "(1 3 2)"], "2"],
  [["log", "(1 2)", "1 2 3", "--json"], '{"log":"0"}'],
])("perm %j", (args, answer) => {
  expect(perm(args)).toEqual(printed(`${answer}\n`));
});

test("info gives the same facts as lines and as JSON", () => {
  expect(perm(["info", "3 4 1 2 5"]).stdout.split("\n")).toEqual([
    "points      5",
    "images      3 4 1 2 5",
    "cycles      (1 3)(2 4)(5)",
    "cycle type  2 of length 2, 1 of length 1",
    "order       2",
    "sign        +1 (even)",
    "inversions  4",
    "",
  ]);
  expect(JSON.parse(perm(["info", "(0 2)", "--zero-based", "--json"]).stdout)).toEqual({
    size: 3,
    images: [2, 1, 0],
    cycles: [[0, 2], [1]],
    cycleType: [2, 1],
    order: "2",
    sign: -1,
    inversions: 3,
  });
});

test("a permutation may come from a file, even one named like a number, or from standard input", () => {
  const cwd = scratch({ "01": "2 3 1\n", "2.txt": "3 1 2\n" });
  expect(perm(["log", "01", "2.txt"], { cwd })).toEqual(printed("2\n"));
  expect(perm(["log", "-", "01"], { cwd, input: "(1 3 2)" })).toEqual(printed("2\n"));
  expect(perm(["power", "2"], { input: "2 3 1" })).toEqual(printed("3 1 2\n"));
});

test("--random gives a root that --seed repeats", () => {
  const draw = (...seed) => perm(["root", "6", "(40)", "--random", ...seed]).stdout;
  const drawn = draw("--seed", "1");
  expect(draw("--seed", "1")).toBe(drawn);
  expect(draw()).not.toBe(drawn);
  expect(perm(["power", "6", drawn])).toEqual(printed("(40)\n"));
});

testWith("sh", "head")("--all ends quietly when its reader has had enough", () => {
  const script = '{ "$0" "$1" perm root 2 "(1000)" --all; echo "exit $?" >&2; } | head -n 2';
  const ended = spawnSync("sh", ["-c", script, process.execPath, ORDINO], { env: ENV, encoding: "utf8" });
  expect([ended.stdout, ended.stderr]).toEqual(["(1000)\n(999 1000)\n", "exit 0\n"]);
});

describe("when the answer is no", () => {
  const reason = '"reason":{"length":2,"count":2,"multipleOf":"4"}';

  test.each([
    [[], ""],
    [["--all"], ""],
    [["--random"], ""],
    [["--count"], "0\n"],
    [["--json"], `{"root":null,${reason}}\n`],
    [["--count", "--json"], `{"count":"0",${reason}}\n`],
  ])("root %j exits 1 and says why", (flags, stdout) => {
    const stderr = expect.stringContaining(
      "has 2 cycles of length 2, and that number would have to be a multiple of 4",
    );
    expect(perm(["root", "4", "2 1 4 3", ...flags])).toEqual({ status: 1, stdout, stderr });
  });

  test("a 0th root has a reason of its own", () => {
    expect(perm(["root", "0", "2 1"]).stderr).toContain("applied 0 times leaves every point in its place");
  });

  test("log exits 1", () => {
    const stderr = expect.stringContaining("no power of the first permutation is the second");
    expect(perm(["log", "(1 2 3)", "(1 2)", "--json"])).toEqual({
      status: 1,
      stdout: '{"log":null}\n',
      stderr,
    });
  });
});

test.each([
  [["info", "1 2 2"], '"1 2 2", line 1, column 5: expected each image once, found 2 repeated'],
  [["info", "bad.txt"], "bad.txt, line 2, column 1: expected the image of point 2"],
  [["info", "3.txt"], "3.txt: cannot read: no such file or folder"],
  [["info"], "standard input, line 1, column 1: expected a permutation"],
  [["info", "(1 1000000000000)"], "expected a point from 1 to 50,000,000"],
  [["power", "1.5", "1"], 'expected a whole number in digits as k, found "1.5"'],
  [["power", "9".repeat(1001), "1"], "expected at most 1,000 digits in k, found 1,001"],
  [["log", "2 1", "1 2 3"], "expected two permutations of the same size, found 2 and 3 points"],
  [["info", "3412"], 'found "3412"; images need a space or a comma between them'],
  [
    ["root", "2", "3", "4", "1", "2"],
    "ordino: expected at most 2 arguments, found 5; put a permutation in quotes",
  ],
  [["info", "2", "1"], "expected at most 1 argument, found 2"],
  [["log", "-", "-"], "expected at most one of p and q on standard input"],
  [["root", "2", "(50001)", "--count"], "expected at most 50,000 cycles"],
  [["root", "2", "1", "--count", "--all"], "cannot be used with"],
  [["root", "2", "1", "--seed", "1"], "expected --random along with --seed"],
])("perm %j is refused", (args, message) => {
  const ended = perm(args, { cwd: scratch({ "bad.txt": "1\n7\n" }), input: "" });
  expect(ended).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["(123)(45)", [], "ordino: (123) is read as the one point 123; for a cycle, write (1 2 3)\n"],
  ["(3)(01)", ["--zero-based"], "ordino: (01) is read as the one point 1; for a cycle, write (0 1)\n"],
  ["(10)", [], ""],
  ["(99)", [], ""],
  ["(1 2)(12)", [], ""],
])("%s %j gets a note only if it may be cycles written without spaces", (text, options, stderr) => {
  expect(perm(["power", "1", text, ...options])).toMatchObject({ status: 0, stderr });
});
