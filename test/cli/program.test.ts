import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { createProgram } from "../../src/cli/program.js";
import { ordino } from "../support/cli.js";
import { ordino as inProcess } from "./graph/prompt.js";

const pathsOf = (command, path = []) => [
  path,
  ...command.commands.flatMap((sub) => pathsOf(sub, [...path, sub.name()])),
];

test("--version prints the package's version", () => {
  expect(ordino(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("--help groups the commands by who needs them", () => {
  const sections = createProgram().helpInformation().split("\n\n").slice(3, -1);
  expect(sections.map((section) => section.match(/^[^ ].*?(?= \(|:)|(?<=^ {2})\w+/gm))).toEqual([
    ["The three problems", "solve", "explain", "check", "interact", "validate", "gen", "bundle", "perm"],
    expect.arrayContaining(["A graph of your own", "sort", "graph", "tsort"]),
    ["A class", "judge", "stress", "export"],
  ]);
});

test.each(pathsOf(createProgram()).map((path) => [path.join(" "), path]))(
  "`ordino %s --help` has examples",
  async (_, path) => {
    const { status, stdout } = await inProcess([...path, "--help"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/\nExamples:\n.*ordino /);
  },
);

test.each([
  [[], /^Usage: ordino/],
  [["slove"], /unknown command 'slove'\n\(Did you mean solve\?\)/],
  [["solve"], /missing required argument 'problem'/],
  [["solve", "tango"], /Expected one of genealogy, dance, lucky/],
  [["solve", "dance", "--fast"], /unknown option '--fast'/],
  [["solve", "dance", "no-such-file"], /^ordino: no-such-file: cannot read: no such file or folder\n$/],
])("the wrong usage %j exits 2 with nothing on stdout", (args, message) => {
  expect(ordino(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
