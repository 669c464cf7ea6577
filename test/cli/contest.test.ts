import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { problems } from "../../src/problems/index.js";
import { ordino, scratch } from "../support/cli.js";

const DANCE = "4 2\n3 4 1 2\n";

describe("check", () => {
  test("accepts with 0, and rejects with 1 and a witness", () => {
    const cwd = scratch({ in: DANCE, out: "2 3 4 1\n" });
    expect(ordino(["check", "dance", "in", "out"], { cwd })).toEqual({
      status: 0,
      stdout: "AC: every dancer ends on the right mark\n",
      stderr: "",
    });
    expect(ordino(["check", "dance", "in"], { cwd, input: "1 2 3 4" })).toEqual({
      status: 1,
      stdout: "WA: dancer 1 ends on mark 1, not on mark 3\n",
      stderr: "",
    });
  });

  test("reads both files in UTF-16, as PowerShell saves them", () => {
    const saved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    const cwd = scratch({ out: saved("! 1 3 4 2\n") });
    expect(ordino(["check", "lucky", "-", "out"], { cwd, input: saved("2\n4774\n") }).status).toBe(0);
  });

  test("rejects an output that only begins like UTF-16", () => {
    const input = Uint8Array.of(0xff, 0xfe, 0x00, 0xd8, 0x31);
    expect(ordino(["check", "dance", "in", "-"], { cwd: scratch({ in: DANCE }), input }).status).toBe(1);
  });

  test.each([
    [["genealogy", "cyclic", "out"], /^ordino: cyclic: expected .* found the cycle 1 -> 2 -> 1\n$/],
    [["dance", "out", "out"], /^ordino: out, line 1: expected the mark of dancer 1/],
    [["dance", "cyclic", "missing"], /^ordino: missing: cannot read: no such file/],
    [["dance", "-", "-"], /found standard input for both/],
  ])("%j blames the right file, with 2", (args, message) => {
    const cwd = scratch({ cyclic: "2\n2 0\n1 0\n", out: "1 2\n" });
    expect(ordino(["check", ...args], { cwd })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

describe("validate", () => {
  test("gives 0 for a legal file, 1 and the place for an illegal one, 2 for none", () => {
    const cwd = scratch({ bad: "4 2\n3 4 1 1\n" });
    expect(ordino(["validate", "dance"], { input: DANCE })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^valid/),
    });
    expect(ordino(["validate", "dance", "bad"], { cwd })).toEqual({
      status: 1,
      stdout: "invalid: bad, line 2, column 7: expected each mark once, found 1 for dancers 3 and 4\n",
      stderr: "",
    });
    expect(ordino(["validate", "dance", "missing"], { cwd }).status).toBe(2);
  });
});

describe("gen", () => {
  test.each(problems)("makes a test of $name again from its name", ({ name, cases }) => {
    const last = [...cases.testSet()].findLast((each) => each.name.includes("-seed"));
    const [, shape, size, seed] = last.name.match(/^(.+)-(\d+)-seed(\d+)$/);
    expect(ordino(["gen", name, "--shape", shape, "--size", size, "--seed", seed]).stdout).toBe(last.input);
  });

  test("makes a random test of size 10 from seed 1 by default", () => {
    expect(ordino(["gen", "dance"]).stdout).toBe(problems[1].cases.shapes[0].generate(10, new Random(1)));
  });

  test("lists the shapes", () => {
    const lines = ordino(["gen", "lucky", "--list"]).stdout.trimEnd().split("\n");
    expect(lines.map((line) => line.split(/ {2,}/))).toEqual(
      problems[2].cases.shapes.map(({ name, description }) => [name, description]),
    );
  });

  test("goes far past the contest's bound, and solve and check follow", () => {
    const input = ordino(["gen", "genealogy", "--shape", "shortcuts", "--size", "200000"]).stdout;
    const answer = ordino(["solve", "genealogy"], { input }).stdout;
    expect(ordino(["check", "genealogy", "in"], { cwd: scratch({ in: input }), input: answer }).status).toBe(
      0,
    );
  });

  test.each([
    [["dance", "--size", "1"], "expected a size from 2 to 50,000,000 for the shape random, found 1"],
    [["genealogy", "--shape", "complete", "--size", "10001"], "expected a size from 1 to 10,000"],
    [["lucky", "--shape", "round"], "expected one of the shapes random, fours-first,"],
  ])("refuses %j with 2", (args, message) => {
    expect(ordino(["gen", ...args])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
