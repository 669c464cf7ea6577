import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { randomPermutation } from "../../src/permutation/index.js";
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
  [["product", "(1,2,3)*(1,2)", "(1 4)", "2 1 3 4"], "(1,4,2,3)"],
  [["product", "{2,1,3}", "(1 3)", "--json"], '{"product":[2,3,1]}'],
  [["product", "Permutation(0, 1)", "(1 2)(3)", "--zero-based"], "Permutation(3)(0, 2, 1)"],
  [["conjugator", "(1 2)", "(2 3)", "--json"], '{"conjugator":[2,3,1]}'],
  [["rank", "Permutation([2, 3, 0, 1])", "--json"], '{"rank":"16"}'],
  [["unrank", "4", "16"], "3 4 1 2"],
  [["unrank", "3", "5", "--zero-based", "--json"], '{"permutation":[2,1,0]}'],
  [["root", "2", "1 2\n1 2", "--all"], "1 2 / 1 2\n1 2 / 2 1"],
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

  test.each([
    [
      "log",
      "(1 2)(3 4)",
      "(1 3)",
      { kind: "cycle", point: 1, image: 3 },
      "q sends 1 to 3, but every power of p keeps 1 on its cycle (1 2)",
    ],
    [
      "log",
      "(1 2)(3 4 5 6)",
      "(1 2)",
      {
        kind: "congruences",
        congruences: [
          { point: 1, remainder: 1, modulus: 2 },
          { point: 3, remainder: 0, modulus: 4 },
        ],
      },
      "both k ≡ 1 (mod 2) and k ≡ 0 (mod 4), which differ modulo 2",
    ],
    [
      "conjugator",
      "(1 2)(3 4)",
      "(1 2 3 4)",
      { length: 2, counts: [2, 0] },
      "p has 2 cycles of length 2 and q has 0",
    ],
  ])("%s %s %s exits 1 and says why", (question, p, q, reason, words) => {
    expect(perm([question, p, q, "--json"])).toEqual({
      status: 1,
      stdout: `${JSON.stringify({ [question]: null, reason })}\n`,
      stderr: expect.stringContaining(words),
    });
  });
});

test("a rank too long for a command line goes through a pipe", () => {
  const images = `${randomPermutation(40_000, { seed: 1 }).join(" ")}\n`;
  const { stdout: rank } = perm(["rank", "--zero-based"], { input: images });
  expect(rank.length).toBeGreaterThan(2 ** 17);
  expect(perm(["unrank", "40000", "--zero-based"], { input: rank })).toEqual(printed(images));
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
  [["product", "(1 2)", "Permutation(1, 2)"], "number that from 0 too, and add --zero-based"],
  [["info", "Cycles[{{1, 2}}]"], "expected a permutation, such as"],
  [["unrank", "3", "6"], "expected a rank from 0 to 3! - 1, found 6"],
  [["unrank", "3", "1e3"], 'in digits as the rank, found "1e3"'],
  [["unrank", "1000001", "0"], "expected at most 1,000,000 points"],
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
  ["(123)(45)", [], "write (1 2 3) for the cycle, or ( 123 ) for the point"],
  ["(3)(01)", ["--zero-based"], "write (0 1) for the cycle, or ( 1 ) for the point"],
])("%s %j is refused, since it may be cycles written without spaces", (text, options, advice) => {
  const stderr = expect.stringContaining(advice);
  expect(perm(["power", "1", text, ...options])).toMatchObject({ status: 2, stdout: "", stderr });
});

test.each(["(10)", "(99)", "(1 2)(12)", "( 123 )"])("%s has one meaning, and is written so", (text) => {
  expect(perm(["power", "1", text])).toMatchObject({ status: 0, stdout: `${text}\n`, stderr: "" });
});
