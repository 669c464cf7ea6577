import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readInput } from "../../src/io/input.js";
import { saveFile } from "../../src/io/save-file.js";
import { scratch } from "../support/cli.js";

test("saving replaces a file through its link and leaves no draft", () => {
  const folder = scratch({ real: "old" });
  symlinkSync("real", join(folder, "link"));
  saveFile(join(folder, "link"), "new");
  expect(readFileSync(join(folder, "real"), "utf8")).toBe("new");
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(["link", "real"]);
});

test("saving through dangling links makes the file that they lead to, and keeps them", () => {
  const folder = scratch();
  mkdirSync(join(folder, "a/b"), { recursive: true });
  symlinkSync("a/b", join(folder, "deep"));
  symlinkSync("../real", join(folder, "a/b/second"));
  symlinkSync("deep/second", join(folder, "first"));
  saveFile(join(folder, "first"), "new");
  expect(readFileSync(join(folder, "a/real"), "utf8")).toBe("new");
  for (const link of ["first", "a/b/second"])
    expect(lstatSync(join(folder, link)).isSymbolicLink()).toBe(true);
});

test.each(["missing/file", "link", "missing/../link"])("a link to %s is refused, and kept", (target) => {
  const link = join(scratch(), "link");
  symlinkSync(target, link);
  expect(() => saveFile(link, "new")).toThrow("cannot write: ");
  expect(readlinkSync(link)).toBe(target);
});

test("a path that cannot be used is an input error with its cause", () => {
  const folder = scratch();
  expect(() => saveFile(join(folder, "missing", "file"), "")).toThrow("cannot write: no such file or folder");
  expect(() => saveFile(folder, "")).toThrow("cannot write: it is a folder");
  expect(() => readInput(folder)).toThrow("cannot read: it is a folder");
});

test("a file over 1 GiB is refused unread", () => {
  const path = join(scratch({ huge: "" }), "huge");
  truncateSync(path, 2 ** 30 + 1);
  expect(() => readInput(path)).toThrow("expected at most 1 GiB of input");
});
