import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ENV, ordino, scratch } from "./cli.js";

/** A legal test of each problem, small enough for a program to answer by heart. */
export const TESTS = { genealogy: "2\n0\n1 0\n", dance: "2 1\n2 1\n", lucky: "1\n74\n" };

/** A PATH on which no program is found, as on a machine with nothing but Node. */
export const NODE_ALONE = { ...ENV, PATH: "" };

/** `scratch`, for names that may lie in folders. */
export function tree(files) {
  const root = scratch();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A source saved as Windows-1251, with the word "Привіт" for each `§`. */
export function windows1251(source) {
  return Buffer.from(source.replaceAll("§", "\xcf\xf0\xe8\xe2\xb3\xf2"), "latin1");
}

/** Judges a program on one test, in a scratch folder that holds `files`. */
export function judgeOnce(problem, args, files = {}, options = {}) {
  const cwd = tree({ "test.txt": TESTS[problem], ...files });
  return { cwd, ...ordino(["judge", problem, "--input", "test.txt", ...args], { cwd, ...options }) };
}

/** The JSON record of that one test. */
export function recordOf(problem, args, files = {}, options = {}) {
  const { stdout, stderr } = judgeOnce(problem, ["--json", ...args], files, options);
  const record = stdout && JSON.parse(stdout).tests[0];
  if (!record) throw new Error(`no test was run: ${stderr}`);
  return record;
}

/** The arguments that judge a piece of JavaScript, in which `fs` and the like need no import. */
export function script(code) {
  return ["--", process.execPath, "-e", code];
}

/** The arguments that judge a piece of shell. */
export function shell(code) {
  return ["--", "/bin/sh", "-c", code];
}

/** Whether a process still runs. A zombie has ended, even if nobody has collected it. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch {
    return false;
  }
}
