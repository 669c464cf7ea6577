import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { classCsv } from "../../src/cli/judge/class/csv.js";
import { ordino } from "../support/cli.js";
import { judgeOnce, NODE_ALONE, TESTS, tree, windows1251 } from "../support/judging.js";
import { testWith } from "../support/tools.js";

const RIGHT = "console.log(2, 1)";
const WRONG = "console.log(1, 2)";

const verdictsOf = ({ stdout }) => JSON.parse(stdout).submissions.map(({ file, verdict }) => [file, verdict]);

test("a coach's folder gives a row for each source, whatever is wrong with the others", () => {
  const cwd = tree({
    "test.txt": TESTS.dance,
    "9-А/Іван Бойко/main.js": RIGHT,
    "9-А/Ґалаґан/main.js": WRONG,
    "9-А/Олена/main.js": "let 1",
    "9-А/Олена/.main.js.swp": "",
    "9-А/Олена/obj/AssemblyInfo.cs": "",
    "9-А/Юрко.pas": "begin end.",
    "9-А/Юрко.docx": "",
    "9-А/=1+1.js": "",
  });
  symlinkSync("nowhere", join(cwd, "9-А", "lost.js"));
  symlinkSync(".", join(cwd, "9-А", "loop"));
  mkdirSync(join(cwd, "9-А", "Яна"));
  const args = ["judge", "dance", "9-А", "--input", "test.txt", "--csv", "marks.csv"];
  const { status, stdout, stderr } = ordino(args, { cwd, env: NODE_ALONE });

  const rows = stdout.split("\n\n")[1].split("\n");
  expect(rows.map((row) => row.replace(/ +\S+ ms +\S+ MiB/, "").split(/ {2,}/))).toEqual([
    ["file", "verdict", "passed", "CPU", "memory", "first failure"],
    ["=1+1.js", "WA", "0/1", "test.txt"],
    ["Ґалаґан/main.js", "WA", "0/1", "test.txt"],
    ["Іван Бойко/main.js", "AC", "1/1"],
    ["Олена/main.js", "CE"],
    ["Юрко.pas", "-", "not judged"],
    ["lost.js", "-", "not judged"],
  ]);
  expect(stdout).toContain("=1+1.js: WA on test.txt\n  the file is empty\n");
  expect(stdout).toContain("Олена/main.js: CE\n  line 1: SyntaxError: ");
  expect(stdout).toContain("Юрко.pas: not judged\n  cannot build the source: expected fpc on PATH");
  expect(stdout).toMatch(/\n6 submissions: 1 AC, 2 WA, 1 CE, 2 not judged\n$/);
  expect(stderr).toBe(
    "ordino: note: skipped 1 file in no known language and 1 empty folder:\n  9-А/Юрко.docx\n  9-А/Яна/\n",
  );
  expect(status).toBe(2);

  const lines = readFileSync(join(cwd, "marks.csv"), "utf8").split("\r\n");
  expect(lines[0]).toBe("\ufefffile,verdict,passed,tests,cpuMs,memoryKiB,firstFailure,reason");
  expect(lines[1]).toMatch(/^'=1\+1\.js,WA,0,1,\d+,\d+,test\.txt,the file is empty$/);
  expect(lines[3]).toMatch(/^Іван Бойко\/main\.js,AC,1,1,\d+,\d+,,$/);
  expect(lines[6]).toBe("lost.js,,,1,,,,cannot read: no such file or folder");
});

test("--json has the records of a single run for each source, and judges a file that is named twice once", () => {
  const files = { "a.js": RIGHT, "b.js": WRONG, "c.js": "let 1" };
  const { status, stdout } = judgeOnce("dance", ["--json", "b.js", "a.js", "c.js", "b.js", "d.js"], files);
  const record = { name: "test.txt", cpuMs: expect.any(Number), memoryKiB: expect.any(Number) };
  expect(JSON.parse(stdout)).toEqual({
    submissions: [
      { file: "b.js", verdict: "WA", tests: [{ ...record, verdict: "WA", message: expect.any(String) }] },
      { file: "a.js", verdict: "AC", tests: [{ ...record, verdict: "AC" }] },
      { file: "c.js", verdict: "CE", tests: [], message: expect.stringContaining("SyntaxError") },
      { file: "d.js", verdict: null, tests: [], message: "cannot read: no such file or folder" },
    ],
  });
  expect(status).toBe(2);
});

test("the exit code is 0 only if all are accepted, and no program sees the files of another", () => {
  const once = `require("fs").writeFileSync("mine", "", { flag: "wx" }); ${RIGHT}`;
  const files = { "a.js": once, "b.js": once, "c.js": WRONG };
  expect(judgeOnce("dance", ["a.js", "b.js"], files).status).toBe(0);
  expect(judgeOnce("dance", ["c.js", "a.js"], files).status).toBe(1);
});

test("saved failures carry the submission's name, replay, and draw no note in the next run", () => {
  const long = `${"я".repeat(120)}.js`;
  const cwd = tree({ "Іван/a.js": "", "Оля К/a.js": "", [long]: "" });
  const args = ["judge", "dance", ".", "--csv", "marks.csv"];
  const { stdout } = ordino(args, { cwd });
  expect(ordino(args, { cwd }).stderr).toBe("");
  expect(readdirSync(cwd).filter((name) => name.startsWith("ordino-"))).toEqual([
    "ordino-failure-dance-Іван-a-js.txt",
    "ordino-failure-dance-Оля-К-a-js.txt",
    expect.stringMatching(/^ordino-failure-dance-я+-я+-js\.txt$/),
  ]);
  const replay = spawnSync("/bin/sh", ["-c", /replay: (.*Оля.*)/.exec(stdout)[1]], { cwd, encoding: "utf8" });
  expect(replay.stdout).toContain("WA (wrong answer) on ordino-failure-dance-Оля-К-a-js.txt");
});

testWith("gcc")("names that a compiler would take for options are judged, and so is Windows-1251", () => {
  const source = windows1251('#include <stdio.h>\nint main(void) { /* § */ puts("2 1"); }');
  const run = judgeOnce("dance", ["--json", "."], { "-o.c": source, "@a.c": source, "a.c": source });
  expect(verdictsOf(run).map(([, verdict]) => verdict)).toEqual(["AC", "AC", "AC"]);
});

testWith("python3")("one student's heapq.py does not break another's import", () => {
  const files = { "a.py": "from heapq import nlargest\nprint(*nlargest(2, [1, 2]))", "heapq.py": "" };
  expect(verdictsOf(judgeOnce("dance", ["--json", "."], files))).toEqual([
    ["a.py", "AC"],
    ["heapq.py", "WA"],
  ]);
});

test.runIf(process.platform === "linux")(
  "a pipe, and a name that is not UTF-8, are told of and stop nobody",
  () => {
    const cwd = tree({ "test.txt": TESTS.dance, "c/b.js": RIGHT });
    spawnSync("mkfifo", [join(cwd, "c", "a.js")]);
    writeFileSync(Buffer.concat([Buffer.from(`${cwd}/c/`), windows1251("z§.js")]), RIGHT);
    const { stdout } = ordino(["judge", "dance", "c", "--input", "test.txt", "--json"], { cwd });
    expect(JSON.parse(stdout).submissions.map(({ verdict, message }) => verdict ?? message)).toEqual([
      "cannot read: it is not a regular file",
      "AC",
      "cannot read: its name is not UTF-8; rename it",
    ]);
  },
);

describe("in the CSV", () => {
  const cellOf = (name) => classCsv([{ source: { name }, verdict: "CE", records: [] }], 1).split("\r\n")[1];

  test.each([
    ["=1+1.cpp", "'=1+1.cpp"],
    ["+1.cpp", "'+1.cpp"],
    ["-1.cpp", "'-1.cpp"],
    ["@SUM(A1).cpp", "'@SUM(A1).cpp"],
    [" =1.cpp", "' =1.cpp"],
    ["＝1.cpp", "'＝1.cpp"],
    ["a;=1.cpp", `"a;'=1.cpp"`],
    ['a;"=1.cpp', `"a;'""=1.cpp"`],
    ["a,=1.cpp", '"a,=1.cpp"'],
    ["a-b+c=d.cpp", "a-b+c=d.cpp"],
  ])("%s stays text", (name, cell) => {
    expect(cellOf(name)).toBe(`${cell},CE,0,1,,,,`);
  });
});

test.each([
  [["--csv", "a.js", "b.js"], "found the source a.js"],
  [["a.js", "b.js", "--csv", "test.txt"], "expected a file for the table, found a test"],
  [["a.js", "b.js", "--csv", "missing/a.csv"], "missing/a.csv: cannot write"],
  [["--csv", "a.csv"], "expected a folder or sources for --csv"],
  [["--csv", "a.csv", "--", "node", "a.js"], "expected a folder or sources for --csv"],
  [["a.js", "b.js", "--transcript", "log"], "expected one program for --transcript"],
  [["node", "a.js"], "node: no such source or folder; put a command after --"],
  [["notes"], "expected sources ending in one of .c "],
])("judge lucky %j is refused before anything runs", (args, message) => {
  const { status, stdout, stderr } = judgeOnce("lucky", args, { "a.js": "", "b.js": "", "notes/a.txt": "" });
  expect(stderr).toContain(message);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
});
