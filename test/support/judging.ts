import { readFileSync } from "node:fs";
import { ENV, ordino, scratch } from "./cli.js";

/** A legal test of each problem, small enough for a program to answer by heart. */
export const TESTS = { genealogy: "2\n0\n1 0\n", dance: "2 1\n2 1\n", lucky: "1\n74\n" };

/** A PATH on which no program is found, as on a machine with nothing but Node. */
export const NODE_ALONE = { ...ENV, PATH: "" };

/** Judges a program on one test, in a scratch folder that holds `files`. */
export function judgeOnce(problem, args, files = {}, options = {}) {
  const cwd = scratch({ "test.txt": TESTS[problem], ...files });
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
