import { expect, test } from "vitest";
import { ordino } from "../../../support/cli.js";
import { explain, INPUT, SLIDER, upTo } from "./explain.js";

const SAMPLE = "5\n0\n4 5 1 0\n1 0\n5 3 0\n3 0\n";

test("steps through who may speak and who is chosen", async () => {
  const { edit, press, caption, drawn } = await explain("genealogy");
  await edit("4\n0\n1 0\n1 4 0\n0\n");
  expect(await caption()).toContain("members 2 and 3, who have no parents");
  expect(await drawn(".member.ready")).toEqual(["2", "3"]);
  await press("Next");
  expect(await caption()).toBe("Members 2 and 3 may speak, and we choose the lowest, 2.");
  expect(await drawn(".member.speaking")).toEqual(["2"]);
  expect(await drawn(".member.waiting")).toEqual(["1", "4"]);
  await press("Next");
  expect(await caption()).toBe(
    "Only 3 may speak, and does, which leaves 1 and 4 with no parent to wait for.",
  );
  await press("Last");
  expect(await drawn(".token")).toEqual(["2", "3", "1", "4"]);
});

test("marks the broken link of a wrong answer, and accepts a right one", async () => {
  const { check, press, caption, drawn } = await explain("genealogy", { file: SAMPLE });
  await check("2 4 3 5 1");
  expect(await caption()).toMatch(/^✗ Wrong answer: member 3 .* parent 5/);
  expect(await drawn(".member.faulty > text")).toEqual(["3", "5"]);
  expect(await drawn(".arrow.faulty")).toHaveLength(1);
  await check("2 4 5");
  expect(await caption()).toContain("expected 5 members");
  await check("2 4 5 3 1");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await drawn(".faulty")).toEqual([]);
  await press("Back to the steps");
  expect(await caption()).toContain("may speak first");
});

test("draws a cycle in red, and with a sign", async () => {
  const { edit, press, check, caption, drawn, each } = await explain("genealogy");
  await edit("5\n2 0\n3 0\n4 0\n2 5 0\n0\n");
  await press("Last");
  expect(await caption()).toContain("2, 3 and 4 form a cycle");
  expect(await drawn(".member.faulty")).toEqual(["2✗", "3✗", "4✗"]);
  const strokes = await each(".arrow.faulty .head", (head) => getComputedStyle(head).stroke);
  expect(strokes).toEqual(Array(3).fill("rgb(201, 37, 45)"));
  await check("1 2 3 4 5");
  expect(await caption()).toContain("found the cycle 2 -> 3 -> 4 -> 2");
});

test("says at the first step that a cycle leaves no order, and lists all of it at the last", async () => {
  const file = `10\n${upTo(9)
    .map((member) => `${(member % 9) + 1} 0\n`)
    .join("")}0\n`;
  const { text, press, caption, drawn } = await explain("genealogy", { file });
  expect(await text(".notice")).toContain("has no answer");
  await press("Last");
  expect(await caption()).toContain("1, 2, 3, 4, 5 and 4 more form a cycle");
  expect(await drawn(".cycle .token")).toEqual(upTo(9).map(String));
});

test("lists the cycle of a family too large to draw", async () => {
  const file = `300\n${upTo(300)
    .map((member) => `${(member % 300) + 1} 0\n`)
    .join("")}`;
  const { drawn } = await explain("genealogy", { file });
  expect(await drawn(".cycle .token")).toEqual(upTo(300).map(String));
});

test("counts the broken links, and draws them all", async () => {
  const { check, drawn } = await explain("genealogy", { file: SAMPLE });
  await check("1 2 3 4 5");
  expect(await drawn(".broken > *")).toEqual([
    "4 of 7 links from parent to child are broken:",
    "2 → 1",
    "3 → 1",
    "4 → 3",
    "5 → 3",
  ]);
  expect(await drawn(".arrow.faulty")).toHaveLength(4);
});

test.each([
  ["random", 1280],
  ["dense", 390],
  ["shortcuts", 390],
])("in a %s family of 100 at %i px, each broken link that is chosen can be seen", async (shape, width) => {
  const file = ordino(["gen", "genealogy", "--shape", shape, "--size", "100", "--seed", "1"]).stdout;
  const order = ordino(["solve", "genealogy"], { input: file }).stdout.trim().split(" ");
  const { check, press, drawn, one } = await explain("genealogy", { file, width });
  await check([...order.slice(1), order[0]].join(" "));
  const links = await drawn(".broken button");
  for (const link of [links[0], links.at(-1)]) {
    await press(link);
    const seen = await one(".stage .scroller", (view) => {
      view.scrollIntoView();
      const drawing = view.querySelector("svg").getBoundingClientRect();
      const centreOf = (part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      const arrows = [...view.querySelectorAll(".arrow.faulty")];
      const heads = arrows.map((arrow) => arrow.querySelector(".head"));
      return {
        headOnTop: heads.some((head) =>
          document.elementFromPoint(...centreOf(head))?.closest(".arrow.faulty"),
        ),
        inside: arrows
          .map((arrow) => arrow.getBoundingClientRect())
          .every(({ left, right }) => left >= drawing.left && right <= drawing.right),
      };
    });
    expect(seen, link).toEqual({ headOnTop: true, inside: true });
  }
});

test("shows only the speaker's arrows when there are too many", async () => {
  const lines = Array.from({ length: 100 }, (_, member) =>
    Array.from({ length: 100 - member }, (_, at) => (member + at + 2) % 101),
  );
  const { fill, drawn } = await explain("genealogy", {
    file: `100\n${lines.map((line) => line.join(" ")).join("\n")}`,
  });
  await fill(SLIDER, 91);
  expect(await drawn(".member")).toHaveLength(100);
  expect(await drawn(".member.speaking")).toEqual(["90"]);
  expect(await drawn(".arrow")).toHaveLength(10);
});

test("sums up a family too large to draw, and still checks answers", async () => {
  const size = 300_000;
  const chain = Array.from({ length: size - 1 }, (_, member) => `${member + 2} 0`);
  const { press, caption, drawn, value } = await explain("genealogy", {
    file: `${size}\n${chain.join("\n")}\n0\n`,
  });
  expect(await caption()).toContain("too large to draw");
  expect(await drawn(".facts div")).toContain("Generations300,000");
  expect((await value(INPUT)).length).toBeLessThan(5000);
  await press("Use the solver’s");
  expect(await caption()).toMatch(/^✓ Accepted/);
});
