import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { pathsUnder } from "../../src/io/save-folder.js";
import { problems } from "../../src/problems/index.js";
import { ENV, ORDINO, ordino, scratch } from "../support/cli.js";
import { testWith } from "../support/tools.js";

function textsUnder(folder) {
  return Object.fromEntries(
    Array.from(pathsUnder(folder), (path) => [path, readFileSync(join(folder, path), "utf8")]),
  );
}

test.each(problems)("$name's zip has the same bytes in any time zone, and the folder's files", ({ name }) => {
  const cwd = scratch();
  const exportIn = (TZ, output) => {
    const { status, stdout } = ordino(["export", name, "-o", output], { cwd, env: { ...ENV, TZ } });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
    return join(cwd, output);
  };
  const archive = readFileSync(exportIn("Pacific/Kiritimati", "east.zip"));
  expect(archive.equals(readFileSync(exportIn("America/St_Johns", "west.kpp")))).toBe(true);
  const unzipped = Object.entries(unzipSync(archive)).map(([path, bytes]) => [path, `${Buffer.from(bytes)}`]);
  const folder = textsUnder(exportIn("UTC", name));
  expect(Object.fromEntries(unzipped)).toEqual(folder);
  expect(folder["problem.yaml"]).toContain("problem_format_version: legacy\n");
});

testWith("python3")("another program unpacks a 2025-09 zip, which adds the time limit for DOMjudge", () => {
  const cwd = scratch();
  for (const output of ["folder", "dance.zip"]) {
    ordino(["export", "dance", "--format", "2025-09", "--lang", "uk", "-o", output], { cwd });
  }
  execFileSync("python3", ["-m", "zipfile", "-e", "dance.zip", "unpacked"], { cwd });
  const unpacked = textsUnder(join(cwd, "unpacked"));
  const folder = textsUnder(join(cwd, "folder"));
  expect(unpacked).toEqual({ ...folder, "domjudge-problem.ini": "timelimit = 1\n" });
  expect(Object.keys(folder)).toContain("statement/problem.uk.tex");
  expect(Object.keys(folder)).not.toContain("domjudge-problem.ini");
  expect(unpacked["problem.yaml"]).toContain("problem_format_version: 2025-09\n");
});

test("a folder that holds other files is left alone", () => {
  const folder = scratch({ "notes.txt": "mine" });
  expect(ordino(["export", "genealogy", "-o", "."], { cwd: folder })).toEqual({
    status: 2,
    stdout: "",
    stderr: "ordino: .: expected a new or empty folder, found one that holds other files\n",
  });
  expect(textsUnder(folder)).toEqual({ "notes.txt": "mine" });
});

/** Makes the process signal itself as soon as it has written its first file. */
const INTERRUPT = `
const fs = require("node:fs");
const { writeFileSync } = fs;
fs.writeFileSync = (...args) => {
  fs.writeFileSync = writeFileSync;
  writeFileSync(...args);
  process.kill(process.pid, process.env.SIGNAL);
};`;

test.each([
  ["SIGINT", "."],
  ["SIGINT", "new"],
  ["SIGTERM", "new.zip"],
])(
  "%s in the middle of writing %s ends the run, and leaves a whole package and no draft",
  (SIGNAL, output) => {
    const [cwd, hook] = [scratch(), join(scratch({ "hook.cjs": INTERRUPT }), "hook.cjs")];
    const args = ["--require", hook, ORDINO, "export", "genealogy", "-o", output];
    expect(spawnSync(process.execPath, args, { cwd, env: { ...ENV, SIGNAL } }).signal).toBe(SIGNAL);
    const unbroken = scratch();
    ordino(args.slice(3), { cwd: unbroken });
    expect(textsUnder(cwd)).toEqual(textsUnder(unbroken));
  },
);

test("a name that the format forbids gets a note", () => {
  const stderrFor = (output) => ordino(["export", "genealogy", "-o", output], { cwd: scratch() }).stderr;
  expect(stderrFor("My-Problem.zip")).toContain('a judge may refuse "My-Problem"');
  expect(stderrFor("My-Contest/a1/")).toMatch(/^Wrote My-Contest\/a1\/: \d+ files in the legacy format\.\n$/);
});

test.each([
  [["dance"], "required option '-o, --output <path>'"],
  [["dance", "-o", "-"], "Expected the name of a folder or of a .zip file"],
  [["dance", "-o", "dance", "--format", "2023-07"], "legacy, 2025-09"],
  [["dance", "-o", "missing/dance.zip"], "missing/dance.zip: cannot write: no such file or folder"],
  [["dance", "-o", "dance", "--lang", "ua"], "en, uk"],
  [["waltz", "-o", "waltz"], "Expected one of genealogy, dance, lucky"],
])("export %j is refused, and writes nothing", (args, message) => {
  const cwd = scratch();
  const { status, stdout, stderr } = ordino(["export", ...args], { cwd });
  expect({ status, stdout, stderr }).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
