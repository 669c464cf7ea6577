import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { ordino, scratch } from "../../support/cli.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
// Left to itself, Chromium calls home.
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
/** Only stops a hang on a loaded machine. */
const PATIENCE = { timeout: 30_000, interval: 20 };

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env.ORDINO_CHROMIUM || onPath;
  if (!path) throw new Error("these tests need Chromium: put it on PATH, or set ORDINO_CHROMIUM to its path");
  return path;
}

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
});
afterAll(() => browser?.close());

/** `expect`, for a value that the page arrives at by itself. */
export function eventually(read) {
  return expect.poll(read, PATIENCE);
}

/** Makes a page with `ordino explain`, loading `file` (a content) if given, and opens it. */
export function explain(problem, { file, name = "input.txt", ...options } = {}) {
  const cwd = scratch(file === undefined ? {} : { [name]: file });
  const args = [problem, file === undefined ? undefined : name].filter(Boolean);
  expect(ordino(["explain", ...args, "-o", "page.html"], { cwd }).status).toBe(0);
  return open(join(cwd, "page.html"), options);
}

/**
 * Opens a page from disk, and gives the parts of the tab on show. The test fails if the page logs anything,
 * throws, opens a dialog or makes a request.
 */
export async function open(path, options = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...options });
  const page = await context.newPage();
  const address = pathToFileURL(path).href;
  const incidents = [];
  page.on("console", (message) => incidents.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => incidents.push(`error: ${error.stack}`));
  page.on("dialog", (dialog) => incidents.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  context.on(
    "request",
    (request) => request.url() === address || incidents.push(`request: ${request.url()}`),
  );
  onTestFinished(async () => {
    await context.close();
    expect(incidents).toEqual([]);
  });
  await page.goto(address);

  const tab = page.getByRole("tabpanel");
  const button = (name) => tab.getByRole("button", { name, exact: true });
  const input = tab.getByLabel("Input", { exact: true });
  const answer = tab.getByLabel("Your answer", { exact: true });
  const find = (selector) => tab.locator(selector).filter({ visible: true });
  return {
    page,
    incidents,
    input,
    answer,
    button,
    find,
    slider: tab.getByRole("slider"),
    caption: () => tab.getByRole("status").textContent(),
    error: () => tab.locator(".error").textContent(),
    /** The texts of the parts of the picture that match, legends aside. */
    drawn: (selector) => tab.locator(`.picture :is(${selector}):not(.legend *)`).allTextContents(),
    press: (name) => button(name).click(),
    openTab: (name) => page.getByRole("tab", { name }).click(),
    async edit(text) {
      await input.fill(text);
      await input.blur();
    },
    async check(text) {
      await answer.fill(text);
      await button("Check").click();
    },
  };
}
