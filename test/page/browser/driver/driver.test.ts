// The other tests lean on each browser doing these things.
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../support/cli.js";
import { eventually, NARROWEST, open, TAKES_LOCALE } from "./open.js";

const PAGE = `<!doctype html><meta charset="utf-8">
  <input id="text"><input id="file" type="file"><button hidden>Go</button>
  <div style="height: 200vh"></div><button onclick="this.textContent = 'Gone'">Go</button>`;

function pageOnDisk() {
  return join(scratch({ "page.html": PAGE }), "page.html");
}

test("types, clicks what is on show, and chooses a file", async () => {
  const path = pageOnDisk();
  const { click, type, keys, value, press, texts, upload, one } = await open(path);
  await click("#text");
  await type("ab");
  await keys("Control+a", "c", "ArrowLeft", "d");
  expect(await value("#text")).toBe("dc");
  await press("Go");
  expect(await texts("button")).toEqual(["Gone"]);
  await upload("#file", path);
  await eventually(() => one("#file", ({ files }) => files[0]?.name)).toBe("page.html");
});

test.each([
  { width: 1280, dark: false, motion: false, locale: "en-US" },
  { width: Math.max(390, NARROWEST), dark: true, motion: true, locale: TAKES_LOCALE ? "uk-UA" : "en-US" },
])("opens with %j", async (settings) => {
  const { run } = await open(pageOnDisk(), settings);
  const seen = await run(() => ({
    width: innerWidth,
    dark: matchMedia("(prefers-color-scheme: dark)").matches,
    motion: !matchMedia("(prefers-reduced-motion: reduce)").matches,
    locale: navigator.languages[0],
  }));
  expect(seen).toEqual(settings);
});
