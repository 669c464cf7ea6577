import fc from "fast-check";
import { expect, test } from "vitest";
import { refuseOverlaps } from "../../src/analysis/kinds/refuse-overlaps.js";
import { findCycle } from "../../src/graph/index.js";
import { GraphFile } from "../../src/model/graph-file.js";

/** Each link is [predecessor, task, type]. */
function isRefused(links) {
  const file = new GraphFile();
  for (const [edge, [before, after, type]] of links.entries()) {
    if (type !== "FS") file.overlaps.set(edge, before + type);
    file.addEdge(file.names.intern(`${before}`), file.names.intern(`${after}`), edge + 1);
  }
  try {
    refuseOverlaps(file);
    return false;
  } catch (error) {
    expect(error.fault.kind).toBe("tasks-overlap");
    return true;
  }
}

const plan = (text) => text.split(" ").map(([before, from, to, after]) => [before, after, from + to]);

test.each([
  ["1SS2 2FF1", true],
  ["1SS2 2FS3 3FF1", true],
  ["1SS2 2FS1", false],
  ["1SS2 2FF3 4FS5 5FS4", false],
])("the plan %s is refused: %s", (text, expected) => {
  expect(isRefused(plan(text))).toBe(expected);
});

test("a cycle of tasks that is let through is a cycle of their starts and finishes too", () => {
  const task = fc.nat(3);
  const link = fc.tuple(task, task, fc.constantFrom("FS", "FS", "SS", "FF", "SF"));
  const property = fc.property(fc.array(link, { maxLength: 5 }), (all) => {
    const links = all.filter(([before, after]) => before !== after);
    if (isRefused(links) || !findCycle(links.map((own) => own.slice(0, 2)))) return;
    const events = links.map(([before, after, [from, to]]) => [from + before, to + after]);
    expect(findCycle([...events, ...[0, 1, 2, 3].map((own) => [`S${own}`, `F${own}`])])).toBeTruthy();
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
