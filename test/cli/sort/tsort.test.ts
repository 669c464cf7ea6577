import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../../src/base/random.js";
import { run } from "../../../src/cli/tsort/run.js";
import { ordino, scratch } from "../../support/cli.js";
import { outsideData, testWith } from "../../support/tools.js";
import { runOn } from "./in-process.js";

const tsort = (input, ...args) => ordino(["tsort", ...args], { input });
const loop = (...names) =>
  `tsort: -: input contains a loop:\n${names.map((name) => `tsort: ${name}\n`).join("")}`;

function gnu(path) {
  const { status, stdout, stderr } = spawnSync("tsort", [path], { env: { ...process.env, LC_ALL: "C" } });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

// BSD's tsort, as on macOS, has an order of its own.
const isOtherTsort = /^(?!.*GNU)/s.test(String(spawnSync("tsort", ["--version"]).stdout));
const testWithGnu = isOtherTsort && !process.env.ORDINO_NEVER_SKIP ? test.skip : testWith("tsort");

testWithGnu("random graphs, with loops and without, give GNU tsort's bytes and exit code", async () => {
  const path = join(scratch(), "graph");
  const random = new Random(5);
  const statuses = new Set();
  for (let round = 0; round < 600; round++) {
    const names = Array.from(
      { length: random.between(1, 30) },
      (_, index) => `${["a", "B", "é", "aaaa", ""][random.below(5)]}${index}`,
    );
    const pairs = Array.from({ length: random.below(60) }, () => {
      const ends = [random.below(names.length), random.below(names.length)];
      if (round % 2 === 0) ends.sort((a, b) => a - b);
      return ends.map((end) => names[end] + [" ", "\n", "\t", " \n\n"][random.below(4)]).join("");
    });
    const ours = await runOn(run, path, pairs.join(""), {});
    expect(ours, pairs.join("")).toEqual(gnu(path));
    statuses.add(ours.status);
  }
  expect(statuses).toEqual(new Set([0, 1]));
});

for (const name of ["royal92.pairs", "networkx-commits.pairs"]) {
  const path = outsideData("graphs", name);
  (path ? testWithGnu : test.skip)(`${name} gives GNU tsort's bytes`, () => {
    expect(ordino(["tsort", path])).toEqual(gnu(path));
  });
}

test("roots come in byte order, and successors last first", () => {
  expect(tsort("z z a b a c a d B B")).toEqual({ status: 0, stdout: "B\na\nz\nd\nc\nb\n", stderr: "" });
});

test("each loop is made of real edges, and every name is still printed", () => {
  const stderr = loop("B", "C") + loop("A", "B", "C", "D");
  expect(tsort("A B B C C B C D D A")).toEqual({ status: 1, stdout: "A\nB\nC\nD\n", stderr });
});

test("CR and a BOM are no part of a name, so they hide no loop", () => {
  expect(tsort("\ufeffa b\r\nb a\r\n")).toEqual({ status: 1, stdout: "a\nb\n", stderr: loop("a", "b") });
});

test("-w counts the loops, up to 124", () => {
  const loops = (count) =>
    Array.from({ length: count }, (_, index) => `a${index} b${index} b${index} a${index}\n`).join("");
  expect([0, 3, 256].map((count) => tsort(loops(count), "-w").status)).toEqual([0, 3, 124]);
});

test("an odd count, a missing file and wrong usage exit 1 with no output", () => {
  expect(tsort("a b c")).toEqual({
    status: 1,
    stdout: "",
    stderr: "tsort: -: input contains an odd number of tokens\n",
  });
  expect(tsort("", "absent")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^tsort: absent: /),
  });
  expect(tsort("", "a", "b")).toMatchObject({ status: 1, stdout: "" });
  expect(tsort("", "--help")).toMatchObject({ status: 0, stderr: "" });
});

test("a ring of a million is one loop", () => {
  const count = 1_000_000;
  const { status, stdout, stderr } = tsort(
    Array.from({ length: count }, (_, node) => `${node} ${(node + 1) % count}\n`).join(""),
    "-w",
  );
  expect([status, new Set(stdout.split("\n")).size, stderr.split("\n").length]).toEqual([
    1,
    count + 1,
    count + 2,
  ]);
});

test("many loops at one hub, far behind the first name, are all found", () => {
  const count = 100_000;
  const pairs = Array.from(
    { length: count },
    (_, node) => `a${node + 1} a${node}\nhub x${node} x${node} hub\n`,
  );
  const { stderr } = tsort(`${pairs.join("")}hub a${count}`);
  expect(stderr.split("input contains a loop").length - 1).toBe(count);
});
