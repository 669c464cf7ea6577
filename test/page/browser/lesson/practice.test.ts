import { expect, test } from "vitest";
import { problems } from "../../../../src/problems/index.js";
import { proseOf } from "../../../../src/problems/prose.js";
import { ANSWER, explain, SLIDER } from "./explain.js";

const flags = ["--practice"];

test.each(problems)(
  "$name: opens on the whole statement, and gives help only when asked",
  async (problem) => {
    const { story, input, output, walkthrough, hints, editorial } = proseOf(problem, "en");
    const { text, texts, press, reach, clickAt, drawn } = await explain(problem.name, { flags });
    const { timeMs, memoryMiB } = problem.limits;
    expect(await text(".limits")).toMatch(RegExp(`${timeMs / 1000} second.* ${memoryMiB} MiB`));
    expect(await texts(".statement p")).toEqual(
      expect.arrayContaining([...story, ...input, ...output, ...walkthrough]),
    );
    expect([await texts(`${SLIDER}, .help p, .notice, .random select`), await drawn("*")]).toEqual([[], []]);

    await clickAt(await reach("button", "Show a hint"), 2);
    expect(await texts(".help p")).toEqual([`Hint 1 of 3. ${hints[0]}`]);
    for (let more = 0; more < 3; more++) await press("Show a hint");
    expect(await texts(".help p")).toEqual(hints.map((hint, at) => `Hint ${at + 1} of 3. ${hint}`));
    expect(await texts(SLIDER)).toEqual([]);

    await press("Show the solution");
    expect(await texts(".editorial p")).toEqual(editorial);
    expect(await texts(SLIDER)).toHaveLength(1);
  },
);

test("checks the reader's answers, and nothing on the way gives the right one", async () => {
  const { text, value, press, keys, check, caption, drawn } = await explain("dance", { flags });
  await press("Example 3");
  await press("Use the solver’s");
  await keys("ArrowRight", "k");
  expect([await value(ANSWER), await drawn("*")]).toEqual(["", []]);
  await check("1 2 3 4 5 6 7 8 9");
  expect(await caption()).toBe("✗ Wrong answer: dancer 1 ends on mark 1, not on mark 2");
  expect(await text(".work")).not.toMatch(/Impossible|gcd/);
  await check("Impossible");
  expect([await caption(), await drawn("*")]).toEqual([expect.stringMatching(/^✓ Accepted/), []]);
});

test("sets no exercise that has no answer", async () => {
  const { texts } = await explain("genealogy", { flags });
  expect(await texts(".editor .chips button")).toEqual(["Example 1", "Example 2", "Sample"]);
});

test("lucky is practised on a string that the reader cannot see", async () => {
  const { texts } = await explain("lucky", { flags });
  expect(await texts(".tiles strong")).toEqual(Array(8).fill("?"));
  expect(await texts(".game button")).not.toContain("Move the first to the end");
});

test("the lesson has the hints and the editorial too", async () => {
  const { press, texts } = await explain("dance");
  const { hints, editorial } = proseOf(problems[1], "en");
  await press("Show a hint");
  await press("Show the editorial");
  expect(await texts(".help p")).toEqual([`Hint 1 of 3. ${hints[0]}`, ...editorial]);
});
