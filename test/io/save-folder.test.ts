import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saveFolder } from "../../src/io/save-folder.js";
import { scratch } from "../support/cli.js";

const FILES = new Map([
  ["top", Buffer.from("1")],
  ["a/b/deep", Buffer.from("2")],
]);
const TREE = ["a", "a/b", "a/b/deep", "top"];

const treeOf = (folder) => readdirSync(folder, { recursive: true }).sort();

test("a new folder appears with its parents and no draft", () => {
  const parent = join(scratch(), "parent");
  saveFolder(`${join(parent, "new")}/`, FILES);
  expect(readdirSync(parent)).toEqual(["new"]);
  expect(treeOf(join(parent, "new"))).toEqual(TREE);
  expect(readFileSync(join(parent, "new/a/b/deep"), "utf8")).toBe("2");
});

test("an empty folder is filled, through a link too, and stays the same folder", () => {
  const [folder, link] = [scratch(), join(scratch(), "link")];
  const { ino } = statSync(folder);
  symlinkSync(folder, link);
  saveFolder(link, FILES);
  expect(treeOf(folder)).toEqual(TREE);
  expect(statSync(folder).ino).toBe(ino);
});

test("a dangling link gets the folder that it names", () => {
  const parent = scratch();
  symlinkSync("real/", join(parent, "link"));
  saveFolder(join(parent, "link"), FILES);
  expect(treeOf(join(parent, "real"))).toEqual(TREE);
});

test("the draft of a run that was killed neither blocks the next nor gets into its folder", () => {
  const { pid: ended } = spawnSync(process.execPath, ["--version"]);
  for (const draft of [`new/.${ended}.part`, `new/.${process.pid}.part`, `new.${process.pid}.part`]) {
    const parent = scratch();
    mkdirSync(join(parent, draft, "stale"), { recursive: true });
    saveFolder(join(parent, "new"), FILES);
    expect(treeOf(join(parent, "new")), draft).toEqual(TREE);
  }
});

test("the draft of a run that goes on is named, and left alone", () => {
  const [folder, draft] = [scratch(), `.${process.ppid}.part`];
  mkdirSync(join(folder, draft));
  expect(() => saveFolder(folder, FILES)).toThrow(`found ${draft}, the draft of another run`);
  expect(treeOf(folder)).toEqual([draft]);
});

test("saving the same files again succeeds, but an edited or added file is never lost", () => {
  for (const path of ["top", "a/notes"]) {
    const folder = scratch();
    saveFolder(folder, FILES);
    saveFolder(folder, FILES);
    writeFileSync(join(folder, path), "mine");
    expect(() => saveFolder(folder, FILES)).toThrow("found one that holds other files");
    expect(readFileSync(join(folder, path), "utf8")).toBe("mine");
  }
});

test("a file in the way is refused", () => {
  const file = join(scratch({ file: "mine" }), "file");
  expect(() => saveFolder(file, FILES)).toThrow("expected a new or empty folder, found a file");
  expect(() => saveFolder(join(file, "a", "b"), FILES)).toThrow("a part of the path is not a folder");
  expect(() => saveFolder(join(file, "a"), FILES)).toThrow("a part of the path is not a folder");
});

test("a failure half-way leaves nothing behind", () => {
  const unwritable = new Map([...FILES, ["a/b", Buffer.from("a folder already")]]);
  const parent = scratch();
  mkdirSync(join(parent, "empty"));
  for (const name of ["new", "empty"]) {
    expect(() => saveFolder(join(parent, name), unwritable)).toThrow("cannot write: it is a folder");
  }
  expect(treeOf(parent)).toEqual(["empty"]);
});
