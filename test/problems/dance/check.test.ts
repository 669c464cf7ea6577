import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkDance } from "../../../src/problems/dance/check.js";
import { referenceRoot } from "../../../src/problems/dance/reference-root.js";
import { allPermutations } from "../../support/permutations.js";
import { bytesOf, numbered } from "../../support/problems.js";
import { outsideData } from "../../support/tools.js";

const NCPC = outsideData("ncpc2013-dance");

function check(input, output) {
  return checkDance(bytesOf(input), bytesOf(output));
}

function stepByStep(arrows, signals) {
  let marks = [...arrows.keys()];
  for (let signal = 0; signal < signals; signal++) marks = marks.map((mark) => arrows[mark]);
  return marks.join();
}

test("for four dancers, just the arrows that dance to the photograph pass", () => {
  const all = allPermutations(4);
  for (const signals of [1, 2, 3, 4, 6]) {
    for (const photograph of all) {
      const input = `4 ${signals}\n${numbered(photograph)}\n`;
      const right = all.filter((arrows) => stepByStep(arrows, signals) === photograph.join());
      expect(all.filter((arrows) => check(input, numbered(arrows)).accepted)).toEqual(right);
      expect(check(input, "Impossible").accepted).toBe(right.length === 0);
    }
  }
});

test("up to six dancers, a root is found just where brute force has one, and it is one", () => {
  for (let size = 1; size <= 6; size++) {
    const all = allPermutations(size);
    for (let signals = 1; signals <= 12; signals++) {
      const powers = new Set(all.map((arrows) => stepByStep(arrows, signals)));
      const danced = all.map((photograph) => {
        const root = referenceRoot(Int32Array.from(photograph), BigInt(signals));
        return root instanceof Int32Array ? stepByStep(root, signals) : "none";
      });
      expect(danced).toEqual(
        all.map((photograph) => (powers.has(photograph.join()) ? photograph.join() : "none")),
      );
    }
  }
});

test.each([
  [2n, 14_280, "A003483"],
  [3n, 22_400, "A103619"],
])("of the permutations of eight, those with a root for K = %s number %i (OEIS %s)", (signals, count) => {
  const roots = allPermutations(8).map((photograph) => referenceRoot(Int32Array.from(photograph), signals));
  expect(roots.filter((root) => root instanceof Int32Array)).toHaveLength(count);
});

test("wrong arrows name the dancer and both marks", () => {
  expect(check("4 2\n3 4 1 2\n", "3 4 1 2")).toEqual({
    kind: "wrong-mark",
    accepted: false,
    message: "dancer 1 ends on mark 1, not on mark 3",
    arrows: Int32Array.of(2, 3, 0, 1),
    dancer: 0,
    landed: 0,
    expected: 2,
  });
});

test("arrows where none can fit are told so", () => {
  expect(check("4 4\n2 1 4 3\n", "3 4 2 1").message).toBe(
    'dancer 1 ends on mark 1, not on mark 2; the right answer is "Impossible", as no arrows make exactly 2 cycles of length 2 in K signals',
  );
});

test("a wrong Impossible is answered with a root", () => {
  const input = "8 4\n2 1 4 3 6 5 8 7\n";
  const finding = check(input, "Impossible\n");
  expect(finding).toMatchObject({ kind: "root-exists", accepted: false });
  expect(finding.message).toBe(
    `the output says "Impossible", but these arrows fit: ${numbered(finding.root)}`,
  );
  expect(stepByStep(finding.root, 4)).toBe("1,0,3,2,5,4,7,6");
});

test("a right Impossible comes with its obstacle, even when the least ring is huge", () => {
  expect(check("4 536870912\n2 3 4 1\n", "Impossible")).toMatchObject({
    kind: "rightly-impossible",
    accepted: true,
    obstacle: { length: 4, count: 1 },
  });
});

test.each([
  ["impossible", 'line 1: expected a mark from 1 to 2 or "Impossible", found "impossible"'],
  ["-1", 'line 1: expected a mark from 1 to 2 or "Impossible", found "-1"'],
  ["Impossible\n1 2", 'line 2: expected nothing after "Impossible", found "1"'],
  ["1 Impossible", 'line 1: expected a mark from 1 to 2, found "Impossible"'],
  [" \n", "expected 2 marks, found none"],
])("the output %j is malformed", (output, message) => {
  expect(check("2 2\n2 1\n", output)).toMatchObject({ kind: "malformed", accepted: false, message });
});

test("K is exact at a thousand digits", () => {
  const signals = 3n * 10n ** 998n + 1n;
  expect(check(`3 ${signals}\n2 3 1\n`, "2 3 1").accepted).toBe(true);
  expect(check(`3 ${signals + 1n}\n2 3 1\n`, "2 3 1").accepted).toBe(false);
  expect(check(`3 ${signals - 1n}\n2 3 1\n`, "Impossible").accepted).toBe(true);
});

test("a quarter of a million pairs merge into one ring, or fall short of it", () => {
  const pairs = numbered(Array.from({ length: 2 ** 19 }, (_, mark) => mark ^ 1));
  const input = `${2 ** 19} ${2 ** 18}\n${pairs}\n`;
  expect(check(input, numbered(check(input, "Impossible").root)).accepted).toBe(true);
  expect(check(`${2 ** 19} ${2 ** 19}\n${pairs}\n`, "Impossible").accepted).toBe(true);
});

test.skipIf(!NCPC)("every answer of the NCPC jury passes, and no other claim about Impossible does", () => {
  const inputs = readdirSync(NCPC).filter((name) => name.endsWith(".in"));
  expect(inputs.length).toBeGreaterThanOrEqual(21);
  for (const name of inputs) {
    const input = readFileSync(join(NCPC, name));
    const answer = readFileSync(join(NCPC, name.replace(/in$/, "ans")));
    expect(checkDance(input, answer).accepted, name).toBe(true);
    expect(checkDance(input, bytesOf("Impossible")).accepted, name).toBe(answer.includes("Impossible"));
  }
});
