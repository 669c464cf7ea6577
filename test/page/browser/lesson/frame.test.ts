import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ordino, ROOT, scratch } from "../../support/cli.js";
import { eventually, explain, open } from "./chromium.js";

const PROBLEMS = ["genealogy", "dance", "lucky"];

test.each(PROBLEMS)("%s: every example and a random input fit a phone, and are solved", async (problem) => {
  const viewport = { width: 320, height: 640 };
  const { page, press, slider, find, input, caption } = await explain(problem, {
    viewport,
    colorScheme: "dark",
  });
  const seen = new Set();
  for (const name of [...(await find(".chips button").allTextContents()), "Random"]) {
    await press(name);
    seen.add(await input.inputValue());
    const last = Number(await slider.getAttribute("max"));
    for (const step of [1, 3, last]) {
      await slider.fill(String(step));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(viewport.width);
    }
    if (name === "A cycle") continue;
    await press("Use the solver’s");
    expect(await caption(), name).toMatch(/^✓ Accepted/);
  }
  expect(seen.size).toBe((await find(".chips button").count()) + 1);
});

test.each([
  ["genealogy", "3\n2 0\n9 0\n0\n"],
  ["dance", "3 2\n1 2 2\n"],
  ["lucky", "2\n4x74\n"],
])("%s: bad input gets the command line's message, and stays as typed", async (problem, text) => {
  const { input, answer, error, press, caption } = await explain(problem);
  const { stderr } = ordino(["solve", problem, "bad.txt"], { cwd: scratch({ "bad.txt": text }) });
  await answer.fill("1 2");
  await input.fill(text);
  await eventually(async () => `ordino: bad.txt, ${await error()}\n`).toBe(stderr);
  expect(await input.inputValue()).toBe(text);
  expect(await input.getAttribute("aria-invalid")).toBe("true");
  await press(problem === "dance" ? "Sample 1" : "Sample");
  expect(await error()).toBe("");
  expect(await caption()).not.toBe("");
  expect(await answer.inputValue()).toBe("1 2");
});

test("markup in a file, its name or an answer stays text", async () => {
  const file = "</script><script>alert(1)</script><!--<script>$&$'<img src=x onerror=alert(2)>\u2028&amp;";
  const { page, input, error, check, press, caption } = await explain("dance", { file, name: "<b>.txt" });
  expect(await input.inputValue()).toBe(file);
  expect(await error()).toMatch(/^<b>\.txt, line 1, column 1: .* found "<\/script>/);
  await press("Sample 1");
  await check("<b>1</b>");
  expect(await caption()).toContain('"<b>1</b>"');
  expect(await page.locator("b, img").count()).toBe(0);
});

test("everything is in reach of the keyboard", async () => {
  const { page, slider, input, answer, button, caption } = await explain();
  const { keyboard } = page;
  const tabTo = async (target) => {
    for (let stop = 0; stop < 40; stop++) {
      await keyboard.press("Tab");
      if (await target.evaluate((element) => element === document.activeElement)) return;
    }
    throw new Error(`the Tab key never reaches ${target}`);
  };
  await keyboard.press("Tab");
  await keyboard.press("ArrowRight");
  expect(await page.getByRole("tab", { selected: true }).textContent()).toBe("dance");
  expect(await slider.inputValue()).toBe("1");
  await tabTo(input);
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("4 2 3 4 1 2");
  await tabTo(button("Next"));
  await keyboard.press("Enter");
  await keyboard.press("ArrowRight");
  expect(await caption()).toContain("interleave into one ring of 4");
  await tabTo(slider);
  await keyboard.press("ArrowLeft");
  expect(await slider.inputValue()).toBe("2");
  await tabTo(answer);
  await keyboard.type("2 3 4 1");
  await tabTo(button("Check"));
  await keyboard.press("Space");
  expect(await caption()).toMatch(/^✓ Accepted/);
});

test("the empty box for an answer shows its form", async () => {
  const { answer } = await explain("lucky");
  expect(await answer.getAttribute("placeholder")).toBe("In the form ! 1 3 4 2");
});

test("K plays and pauses from the slider too, in either case, and is a letter in a field", async () => {
  const { slider, answer, button } = await explain("genealogy");
  await slider.press("K");
  expect(await button("Pause").count()).toBe(1);
  await slider.press("k");
  await answer.press("k");
  expect([await button("Play").count(), await answer.inputValue()]).toEqual([1, "k"]);
});

test("plays, pauses, and stops at the end", async () => {
  const { page, press, slider, button } = await explain("genealogy", { file: "2\n2 0\n0\n" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press("Play");
  await press("Pause");
  await page.clock.runFor(10_000);
  expect(await slider.inputValue()).toBe("2");
  await page.keyboard.press("k");
  await eventually(() => page.clock.runFor(1000).then(() => slider.inputValue())).toBe("4");
  await eventually(() => page.clock.runFor(1000).then(() => button("Play").count())).toBe(1);
});

test("an example chosen straight after typing is not overtaken by what was typed", async () => {
  const { page, input, press, slider } = await explain("genealogy");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await input.fill("1\n0\n");
  await press("Sample");
  await press("Next");
  await page.clock.runFor(1000);
  expect([await slider.inputValue(), await slider.getAttribute("max")]).toEqual(["2", "7"]);
});

test("a tab keeps its input and its step while another is open", async () => {
  const { edit, press, openTab, input, slider } = await explain();
  await edit("1\n0\n");
  await press("Next");
  await openTab("lucky");
  await press("Last");
  await openTab("genealogy");
  expect([await input.inputValue(), await slider.inputValue()]).toEqual(["1\n0\n", "2"]);
});

test("follows the reader's choice of light or dark", async () => {
  const { page } = await explain();
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)));
  };
  expect(await brightness("light")).toBeGreaterThan(200);
  expect(await brightness("dark")).toBeLessThan(50);
});

test("a very long paste is read whole, and shown in part", async () => {
  const { input, caption, press } = await explain("lucky");
  await input.selectText();
  await input.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", `200000\n${"47".repeat(200_000)}`);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await eventually(caption).toContain("n = 200,000");
  expect(await input.isEditable()).toBe(false);
  await press("Clear");
  expect([await input.inputValue(), await input.isEditable()]).toEqual(["", true]);
});

test("a file too large to carry is described", async () => {
  const { find } = await explain("genealogy", { file: `9000000\n${"0\n".repeat(9_000_000)}` });
  expect(await find(".empty").textContent()).toMatch(/18,000,008 bytes.*ordino solve genealogy/);
});

test("a problem with no pictures still gets its tab, solver and checker", async () => {
  const contents = `
    import { h, render } from "preact";
    import { App } from "./src/page/frame/app.js";
    import { problems } from "./src/problems/index.js";
    const fourth = { ...problems[0], name: "fourth" };
    render(h(App, { problems: [...problems, fourth], opening: { problem: "fourth" } }), document.body);`;
  const folder = scratch({
    "page.html": '<!doctype html><meta charset="utf-8"><body><script src="app.js"></script>',
  });
  buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, outfile: join(folder, "app.js") });
  const { incidents, drawn, edit, check, caption } = await open(join(folder, "page.html"));
  // This page's script is a file of its own, which also shows that requests are noticed.
  expect(incidents.splice(0)).toEqual([expect.stringMatching(/^request: .*app\.js$/)]);
  await edit("2\n0\n1 0\n");
  expect(await drawn("pre")).toEqual(["2 1\n"]);
  await check("1 2");
  expect(await caption()).toMatch(/^✗ Wrong answer/);
});
