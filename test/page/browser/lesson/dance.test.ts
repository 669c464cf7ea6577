import { expect, test } from "vitest";
import { eventually } from "../driver/open.js";
import { explain, SLIDER, upTo } from "./explain.js";

test("groups the cycles, says why four interleave, and walks to the photograph", async () => {
  const { edit, press, caption, drawn } = await explain("dance");
  await edit("9 4\n2 1 4 3 6 5 8 7 9\n");
  expect(await drawn(".family h3")).toEqual(["1 cycle of 1", "4 cycles of 2"]);
  expect(await drawn(".arrow.painted")).toEqual([]);
  await press("Next");
  await press("Next");
  expect(await caption()).toContain("4 at a time");
  expect((await drawn(".trials strong")).map((trial) => trial[0])).toEqual(["✗", "✗", "✗", "✓"]);
  await press("Next");
  expect(await caption()).toContain("The 4 cycles of 2 interleave into one ring of 8");
  expect(await drawn(".arrow.painted")).toHaveLength(9);
  await press("Next");
  for (const signal of [1, 2, 3, 4]) {
    expect(await drawn(".columns tr:last-child .right")).toHaveLength(1);
    await press("Next");
    expect(await caption()).toContain(`signal ${signal} of 4`);
  }
  expect(await drawn(".columns tr:nth-child(2) td")).toEqual("2 1 4 3 6 5 8 7 9".split(" "));
});

test("leaves each dancer beside the right mark after a billion signals", async () => {
  const photograph = [2, 3, 1, 5, 6, 7, 8, 9, 10, 4];
  const { press, each } = await explain("dance", { file: `10 1000000000\n${photograph.join(" ")}` });
  await press("Last");
  const spots = (selector) =>
    each(selector, (one) => ({ name: Number(one.textContent), ...one.getBoundingClientRect().toJSON() }));
  const labels = await spots(".family text.label");
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const dancers = (await spots(".family .dancer text")).sort((a, b) => a.name - b.name);
  const nearest = dancers.map(
    (dancer) => labels.toSorted((a, b) => apart(a, dancer) - apart(b, dancer))[0].name,
  );
  expect(nearest).toEqual(photograph);
});

test("shows the cycles left over when there is no answer", async () => {
  const { edit, text, press, check, caption, drawn } = await explain("dance");
  await edit("6 2\n2 1 4 3 6 5\n");
  expect(await text(".notice")).toContain("Impossible");
  await press("Last");
  expect(await caption()).toMatch(
    /Impossible.*cycles of 2 come 2 at a time, but here there are 3, which is not a multiple of 2/,
  );
  expect(await drawn(".left-over .mark")).toEqual(["5", "6"]);
  await press("First");
  await check("Impossible");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await drawn("figcaption")).toEqual(["✗ 1 left over"]);
});

test("marks the dancers whom wrong arrows lead astray", async () => {
  const { check, caption, drawn } = await explain("dance", { file: "6 2\n3 4 5 6 1 2\n" });
  await check("5 2 1 4 3 6");
  expect(await caption()).toBe("✗ Wrong answer: dancer 2 ends on mark 2, not on mark 4");
  expect(await drawn(".dancer.faulty")).toEqual(["2", "4", "6"]);
  expect(await drawn(".broken")).toEqual(["3 of 6 dancers end on a wrong mark."]);
  await check("5 6 1 2 3 4");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await drawn(".dancer")).toHaveLength(6);
  expect(await drawn(".faulty")).toEqual([]);
});

test("counts the cycles of a dance too large to draw", async () => {
  const pairs = Array.from({ length: 10_000 }, (_, dancer) => (dancer ^ 1) + 1);
  const { caption, drawn } = await explain("dance", { file: `10000 16\n${pairs.join(" ")}\n` });
  expect(await caption()).toMatch(/Impossible.* 5,000, which is not a multiple of 16/);
  expect(await drawn("tbody td")).toEqual(["2", "5,000", "16", "8 ✗"]);
});

test.each([
  [33, 390],
  [34, 390],
  [57, 1280],
  [120, 1280],
])(
  "a ring of %i at %i px has its numbers, on it or listed, and its table keeps them apart",
  async (size, width) => {
    const file = `${size} 1\n${upTo(size)
      .map((mark) => (mark % size) + 1)
      .join(" ")}\n`;
    const { drawn, each } = await explain("dance", { file, width });
    const [listed] = await drawn(".unnumbered span");
    expect(listed?.match(/\d+/g) ?? (await drawn(".mark text"))).toEqual(upTo(size).map(String));
    const gaps = await each(".columns td", (cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return cell.getBoundingClientRect().width - range.getBoundingClientRect().width;
    });
    expect(Math.min(...gaps)).toBeGreaterThan(8);
  },
);

test.each([false, true])("glides just when the reader allows motion: %s", async (motion) => {
  const { run, press, fill, drawn } = await explain("dance", { file: "4 2\n3 4 1 2\n", motion });
  await fill(SLIDER, 2);
  // The page's clock moves a fixed time at each look, so a slow machine skips no frame.
  await run(() => {
    let time = 0;
    performance.now = () => (time += 50);
    window.places = new Set();
    const mark = document.querySelector(".family .mark");
    new MutationObserver(() => window.places.add(mark.getAttribute("transform"))).observe(mark, {
      attributes: true,
    });
  });
  await press("Next");
  await eventually(() => drawn("[opacity='1'] > .arrow.painted")).toHaveLength(4);
  expect((await run(() => window.places.size)) > 2).toBe(motion);
});
