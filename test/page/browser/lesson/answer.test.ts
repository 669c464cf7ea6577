import { expect, test } from "vitest";
import { ANSWER, explain, INPUT } from "./explain.js";

const UNDO_ANSWER = ".answer .box-heading button";
const UNDO_INPUT = ".editor .box-heading button";

test("Enter checks, and the verdict goes as soon as the answer or the input is edited", async () => {
  const { fill, keys, value, texts, caption, holdTimers } = await explain("dance", {
    file: "4 2\n3 4 1 2\n",
  });
  await holdTimers();
  await fill(ANSWER, "2 3 4 1");
  await keys("Enter");
  expect([await caption(), await value(ANSWER)]).toEqual([expect.stringMatching(/^✓ Accepted/), "2 3 4 1"]);
  await keys("Shift+Enter");
  expect([await texts(".verdict"), await value(ANSWER)]).toEqual([[], "2 3 4 1\n"]);
  await keys("Enter");
  expect(await texts(".verdict")).toHaveLength(1);
  await fill(INPUT, "4 2\n1 2 3 4\n");
  expect(await texts(".verdict")).toEqual([]);
});

test.each([
  ["genealogy", 1280],
  ["dance", 390],
  ["lucky", 390],
])("%s at %i px: no verdict moves the buttons, so a double click only checks", async (problem, width) => {
  const { fill, reach, clickAt, boxes, press, run, value, caption } = await explain(problem, { width });
  await press("Last");
  await fill(ANSWER, "1 x");
  // As far down as the buttons can be seen from, where a shorter page would have to scroll back.
  await run(() => document.querySelector("[role=tabpanel]:not([hidden]) .answer").scrollIntoView());
  const check = await reach(".answer .primary");
  const before = await boxes(".answer button");
  // Firefox may round a fractional scroll position the other way, by one pixel.
  const farthestMove = async () =>
    Math.max(
      ...(await boxes(".answer button")).map(({ x, y }, at) =>
        Math.hypot(x - before[at].x, y - before[at].y),
      ),
    );
  await clickAt(check, 2);
  expect([await caption(), await value(ANSWER)]).toEqual([expect.stringMatching(/^✗ Wrong answer/), "1 x"]);
  expect(await farthestMove()).toBeLessThanOrEqual(1);
  await press("Use the solver’s");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await farthestMove()).toBeLessThanOrEqual(1);
});

test.each(["genealogy", "dance", "lucky"])(
  "%s: a malformed answer has no picture under its verdict",
  async (problem) => {
    const { press, check, caption, drawn } = await explain(problem);
    await press("Last");
    expect(await drawn("svg")).not.toEqual([]);
    await check("nonsense");
    expect([await caption(), await drawn("*")]).toEqual([expect.stringMatching(/^✗ Wrong answer/), []]);
  },
);

test("an answer that the solver's replaced comes back, without the solver's verdict", async () => {
  const { fill, press, click, keys, value, one, texts } = await explain("lucky", { file: "2\n4774\n" });
  expect(await one(ANSWER, (box) => box.placeholder)).toBe("In the form ! 1 3 4 2");
  await fill(ANSWER, "! 1 2");
  await press("Use the solver’s");
  await press("Use the solver’s");
  await click(UNDO_ANSWER);
  expect([await value(ANSWER), await texts(".verdict")]).toEqual(["! 1 2", []]);
  await press("Use the solver’s");
  await click(ANSWER);
  await keys("Control+z");
  expect(await value(ANSWER)).toBe("! 1 2");
});

test("every input that was replaced comes back, even one that Undo replaced", async () => {
  const { edit, press, click, value, stepCount } = await explain("genealogy");
  await edit("1\n0\n");
  await press("Sample");
  const sample = await value(INPUT);
  await press("Random");
  await edit("2\n0\n0\n");
  const seen = [];
  for (let undone = 0; undone < 4; undone++) {
    await click(UNDO_INPUT);
    seen.push([await value(INPUT), await stepCount()]);
  }
  expect(seen).toEqual([
    [sample, 7],
    ["1\n0\n", 3],
    ["2\n0\n0\n", 4],
    ["1\n0\n", 3],
  ]);
});
