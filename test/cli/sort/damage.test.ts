import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Random } from "../../../src/base/random.js";
import { Failure } from "../../../src/cli/common/exit.js";
import { run } from "../../../src/cli/sort/run.js";
import { ROOT, scratch } from "../../support/cli.js";
import { runOn } from "./in-process.js";

const SIGNS = [...'"\n\r\t ,;|#[]{}@\\:0\0é', "\r\n", '""', "\u2028", "\ufeff"];

function damaged(text, random) {
  for (let count = random.between(1, 3); count > 0; count--) {
    const at = random.below(text.length + 1);
    text = text.slice(0, at) + SIGNS[random.below(SIGNS.length)] + text.slice(at + random.below(3) ** 3);
  }
  return text;
}

const example = (name) => readFileSync(join(ROOT, "examples", name), "utf8");
const sortedLines = (text) =>
  text
    .replace(/^\ufeff/, "")
    .split(/[\r\n]+/)
    .filter(Boolean)
    .sort();

test.each([
  ["a table", example("family.csv"), "rows"],
  ["a table with quotes", 'Title\r\nfrom, to, note\r\n"b", c, "x\r\ny"\r\na, "b", ""\r\n', "rows"],
  ["a table with spaces", 'id  name  needs\n3  "C y"  1 2\n\n2  Bo  1\n1  Al\n', "rows"],
  ["JSON", example("build.json"), "lines"],
  ["GEDCOM", example("family.ged"), "mermaid"],
  ["pairs", example("packages.pairs"), "dot"],
])("%s, damaged at random, is refused as bad input or sorted with no row lost", async (_, text, to) => {
  const path = join(scratch(), "graph");
  const random = new Random(7);
  const outcomes = new Set();
  for (let round = 0; round < 250; round++) {
    const input = damaged(text, random);
    const result = await runOn(run, path, input, { to, ties: "input", allowCycles: true }).catch(
      (error) => error,
    );
    if (result instanceof Error) expect(result, JSON.stringify(input)).toBeInstanceOf(Failure);
    else if (to === "rows")
      expect(sortedLines(result.stdout), JSON.stringify(input)).toEqual(sortedLines(input));
    outcomes.add(result.status ?? result.exitCode);
  }
  expect(outcomes).toEqual(new Set([0, 2]));
});
