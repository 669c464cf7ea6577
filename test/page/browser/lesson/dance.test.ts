import { expect, test } from "vitest";
import { eventually, explain } from "./chromium.js";

test("groups the rings, says why four interleave, and walks to the photograph", async () => {
  const { edit, press, caption, drawn } = await explain("dance");
  await edit("9 4\n2 1 4 3 6 5 8 7 9\n");
  expect(await drawn(".family h3")).toEqual(["1 ring of 1", "4 rings of 2"]);
  expect(await drawn(".arrow.painted")).toEqual([]);
  await press("Next");
  await press("Next");
  expect(await caption()).toContain("4 at a time");
  expect((await drawn(".trials strong")).map((trial) => trial[0])).toEqual(["✗", "✗", "✗", "✓"]);
  await press("Next");
  expect(await caption()).toContain("The 4 rings of 2 interleave into one ring of 8");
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
  const { press, find } = await explain("dance", { file: `10 1000000000\n${photograph.join(" ")}` });
  await press("Last");
  const spots = (selector) =>
    find(selector).evaluateAll((all) =>
      all.map((one) => ({ name: Number(one.textContent), ...one.getBoundingClientRect().toJSON() })),
    );
  const labels = await spots(".family text.label");
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const dancers = (await spots(".family .dancer text")).sort((a, b) => a.name - b.name);
  const nearest = dancers.map(
    (dancer) => labels.toSorted((a, b) => apart(a, dancer) - apart(b, dancer))[0].name,
  );
  expect(nearest).toEqual(photograph);
});

test("shows the rings left over when there is no answer", async () => {
  const { edit, press, check, caption, drawn } = await explain("dance");
  await edit("6 2\n2 1 4 3 6 5\n");
  await press("Last");
  expect(await caption()).toMatch(/Impossible.*rings of 2 come 2 at a time, and here there are 3/);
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
  await check("5 6 1 2 3 4");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await drawn(".dancer")).toHaveLength(6);
  expect(await drawn(".faulty")).toEqual([]);
});

test.each([
  ["reduce", false],
  ["no-preference", true],
])("with the motion preference %s, gliding is %s", async (reducedMotion, glides) => {
  const { page, press, slider, find, drawn } = await explain("dance", {
    file: "4 2\n3 4 1 2\n",
    reducedMotion,
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await slider.fill("2");
  const place = () => find(".family .mark").first().getAttribute("transform");
  const places = new Set([await place()]);
  await press("Next");
  for (let look = 0; look < 5; look++) {
    await page.clock.runFor(200);
    places.add(await place());
  }
  expect(places.size > 2).toBe(glides);
  await eventually(() => drawn(".arrow.painted")).toHaveLength(4);
});

test("counts the rings of a dance too large to draw", async () => {
  const pairs = Array.from({ length: 10_000 }, (_, dancer) => (dancer ^ 1) + 1);
  const { caption, drawn } = await explain("dance", { file: `10000 16\n${pairs.join(" ")}\n` });
  expect(await caption()).toContain("Impossible");
  expect(await drawn("tbody td")).toEqual(["2", "5,000", "16", "8 ✗"]);
});
