import { expect, test } from "vitest";
import { ordino, scratch } from "../../support/cli.js";
import { explain } from "./chromium.js";

function inversions(digits) {
  return digits.reduce(
    (sum, digit, at) => sum + (digit === "4" ? digits.slice(0, at).filter((one) => one === "7").length : 0),
    0,
  );
}

/** How far, in pixels, the lowest point of a line lies below the zero line. */
async function depthOf(find, selector) {
  const bottom = (path) =>
    Math.max(
      ...path
        .getAttribute("d")
        .match(/ [\d.]+/g)
        .map(Number),
    );
  const [line, zero] = await Promise.all(
    [selector, ".zero"].map((part) => find(".panel svg").locator(part).first().evaluate(bottom)),
  );
  return Math.round(line - zero);
}

test("shows each query with its true reply, and counts it", async () => {
  const { edit, press, slider, caption, drawn, find } = await explain("lucky");
  await edit("6\n777474447474\n");
  expect((await drawn(".cell g")).slice(0, 12).join("")).toBe("777474447474");
  const queries = Number(await slider.getAttribute("max")) - 2;
  expect(queries).toBeGreaterThan(1);
  for (let query = 1; query <= queries; query++) {
    await press("Next");
    expect(await caption()).toContain(`Query ${query} `);
    expect(await drawn(".meter")).toEqual([`${query} of 200 queries`]);
    // The query's own strip comes just before the line-up's.
    const reply = inversions((await drawn(".cell g")).slice(-24, -12));
    const told =
      query === 1 ? (await drawn(".reply strong"))[0] : (await drawn("h3"))[1].match(/(\d+)\.$/)[1];
    expect(Number(told)).toBe(reply);
    expect(await drawn(".ribbon.counted")).toHaveLength((await drawn(".pieces li")).length);
    if (query === 1) expect(await depthOf(find, ".worst")).toBeGreaterThan(0);
  }
  await press("Next");
  expect(await caption()).toContain(`After ${queries} queries`);
  expect(await depthOf(find, ".worst")).toBe(0);
});

test("marks where a wrong answer dips below zero", async () => {
  const { check, caption, drawn, find } = await explain("lucky", { file: "2\n4774\n" });
  await check("! 1 2 3 4");
  expect(await caption()).toMatch(/^✗ Wrong answer/);
  expect(await drawn(".fault")).toEqual(["✗ −1 at place 3"]);
  expect(await depthOf(find, ".real")).toBeGreaterThan(0);
  await check("! 1 3 4 2");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await drawn(".fault")).toEqual([]);
});

test("draws n = 10,000 with few elements, and gives the command line's answer", async () => {
  const file = ordino(["gen", "lucky", "--size", "10000", "--seed", "5"]).stdout;
  const { press, slider, answer, caption, drawn, find } = await explain("lucky", { file });
  await slider.fill("20");
  expect(await caption()).toContain("Query 19 ");
  expect((await drawn("*")).length).toBeLessThan(1000);
  await press("Last");
  expect(await depthOf(find, ".worst")).toBe(0);
  await press("Use the solver’s");
  expect(await caption()).toMatch(/^✓ Accepted/);
  const { stdout } = ordino(["solve", "lucky", "test.txt"], { cwd: scratch({ "test.txt": file }) });
  expect(await answer.inputValue()).toBe(stdout.trim());
});

test("sums up a string too long to follow", async () => {
  const { caption } = await explain("lucky", { file: `500000\n${"74".repeat(500_000)}\n` });
  expect(await caption()).toContain("n = 500,000 the dialogue is too long to draw");
});

test("lets the reader ask, deduce and win", async () => {
  const { page, press, caption, find } = await explain("lucky");
  await press("Ask the queries");
  await page.getByLabel("Size of the string").selectOption("3");
  const tiles = find(".tiles button");
  const digits = () => find(".tiles strong").allTextContents();
  expect(await digits()).toEqual(Array(6).fill("?"));
  // Sending the first character to the end reads it.
  await press("Ask this order");
  for (let read = 0; read < 5; read++) {
    await press("Move the first to the end");
    await press("Ask this order");
  }
  expect(await caption()).toContain("the fours have moved 3 places");
  expect(await find(".log tr:last-child td").allTextContents()).toEqual([
    "? 6 1 2 3 4 5",
    `${inversions(await digits())}`,
    expect.stringMatching(/^.3$/),
    "1",
  ]);
  for (let place = 0; place < 3; place++) {
    const four = (await digits()).indexOf("4", place);
    await tiles.nth(place).click();
    await tiles.nth(four).click();
  }
  await press("Answer with it");
  expect(await caption()).toMatch(/^✓ Accepted/);
  expect(await find(".practice").textContent()).toContain("Your answer was certain");
});

test("tells the reader when an answer was a guess", async () => {
  const { press, find } = await explain("lucky");
  await press("Ask the queries");
  await press("Answer with it");
  // Of the 70 strings with n = 4, a Catalan number, 14, are balanced.
  expect(await find(".practice").textContent()).toContain("fails on 56 of the 70 strings");
});
