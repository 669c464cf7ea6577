import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ordino, ROOT, scratch } from "../support/cli.js";

const DANCE = "4 2\n3 4 1 2\n";

function pageFor(args, options) {
  const { status, stdout } = ordino(["explain", ...args, "-o", "-"], options);
  expect(status).toBe(0);
  return stdout;
}

function openingOf(page) {
  return JSON.parse(page.match(/id="opening">(.*?)<\/script>/s)[1]);
}

test("saves the page, and says so on stderr alone", () => {
  const cwd = scratch();
  expect(ordino(["explain", "-o", "page.html"], { cwd })).toEqual({
    status: 0,
    stdout: "",
    stderr: "Saved page.html. Open it in a browser.\n",
  });
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toBe(pageFor([]));
});

test("reads standard input only when told to", () => {
  expect(openingOf(pageFor(["dance"], { input: DANCE }))).toEqual({ problem: "dance" });
  expect(openingOf(pageFor(["dance", "-"], { input: DANCE })).input).toEqual({
    file: "standard input",
    text: DANCE,
  });
});

test.each([
  ["a UTF-8 mark", Buffer.from(`\ufeff${DANCE}`)],
  ["UTF-16", Buffer.from(`\ufeff${DANCE}`, "utf16le")],
])("carries a file with %s as plain text, under its bare name", (_, content) => {
  const path = join(scratch({ "in.txt": content }), "in.txt");
  expect(openingOf(pageFor(["dance", path])).input).toEqual({ file: "in.txt", text: DANCE });
});

test("no text can leave the element that carries it", () => {
  const text = "</script><!--<script>$&$`$'\0";
  const page = pageFor(["lucky", "-"], { input: text });
  expect(openingOf(page).input.text).toBe(text);
  expect(page.split("<").length).toBe(pageFor([]).split("<").length);
});

test.each(["preact", "@dagrejs/dagre", "@dagrejs/graphlib"])("keeps the licence of %s", (name) => {
  expect(pageFor([])).toContain(readFileSync(join(ROOT, "node_modules", name, "LICENSE"), "utf8").trim());
});

test.each([
  [["dance", "missing.txt", "-o", "page.html"], "missing.txt"],
  [["waltz", "-o", "page.html"], "genealogy, dance, lucky"],
  [["dance", "-o", "nowhere/page.html"], "nowhere/page.html"],
  [["dance"], "--output"],
])("refuses %j and writes nothing", (args, mention) => {
  const cwd = scratch();
  const { status, stdout, stderr } = ordino(["explain", ...args], { cwd });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(mention);
  expect(existsSync(join(cwd, "page.html"))).toBe(false);
});
