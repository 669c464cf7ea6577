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

/** Of the ids that `pattern` finds in the clean text, those on lines that the damage left alone. */
function survivors(text, input, pattern) {
  const lines = new Set(input.split("\n"));
  const intact = text.split("\n").filter((line) => lines.has(line));
  return intact.flatMap((line) => Array.from(line.matchAll(pattern), ([, id]) => id));
}

test.each([
  ["a table", example("family.csv"), /^(\d+),/g, true],
  [
    "a table with quotes",
    'Title\r\nfrom, to, note\r\n"bb", cc, "x\r\ny"\r\naa, "bb", ""\r\n',
    /\b([a-c]{2})\b/g,
    true,
  ],
  ["a table with spaces", 'id  name  needs\n3  "C y"  1 2\n\n2  Bo  1\n1  Al\n', /^(\d)/g, true],
  ["JSON", example("build.json"), /"(\w+)"/g],
  ["GEDCOM", example("family.ged"), /^0 @(\w+)@ INDI/g],
  ["pairs", example("packages.pairs"), /(?<!^#.*)(?<!\S)([^\s#]+)/g],
])(
  "%s, damaged at random, is refused as bad input or sorted with no row lost",
  async (_, text, ids, isTable) => {
    const path = join(scratch(), "graph");
    const random = new Random(7);
    const sort = (input, to) =>
      runOn(run, path, input, { to, ties: "input", allowCycles: true }).catch((error) => error);
    const header = text.split("\n").find((line) => /^(id|from)/.test(line));
    let [refused, checked] = [0, 0];
    for (let round = 0; round < 200; round++) {
      const input = damaged(text, random);
      const result = await sort(input, "json");
      if (result instanceof Error) {
        expect([result instanceof Failure, result.exitCode], JSON.stringify(input)).toEqual([true, 2]);
        refused++;
        continue;
      }
      // An intact row's id is in the order, unless a note tells why not, or a new header gives it a new meaning.
      const order = JSON.parse(result.stdout);
      const kept =
        result.stderr === "" && (!isTable || input.split("\n").includes(header))
          ? survivors(text, input, ids)
          : [];
      expect(order, JSON.stringify(input)).toEqual(expect.arrayContaining(kept));
      checked += kept.length;
      const rows = isTable && (await sort(input, "rows"));
      if (rows?.stdout) expect(sortedLines(rows.stdout), JSON.stringify(input)).toEqual(sortedLines(input));
    }
    expect(Math.min(refused, checked)).toBeGreaterThan(0);
  },
);
