import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parsePaths } from "../../../src/cli/sort/git-paths.js";
import { ordino, scratch } from "../../support/cli.js";

function project(files) {
  const top = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    writeFileSync(join(top, name), typeof content === "string" ? content : JSON.stringify(content));
  }
  return top;
}

const sort = (line, cwd, input) => ordino(["sort", ...line.split(" ")], { cwd, input });

describe("--changed", () => {
  const MONOREPO = {
    "README.md": "",
    "web/package.json": { workspaces: ["packages/*"] },
    "web/packages/app/package.json": { name: "app", devDependencies: { lib: "*" } },
    "web/packages/lib/package.json": { name: "lib" },
    "web/packages/lib-extra/package.json": { name: "extra" },
    "web/packages/ядро/package.json": { name: "core" },
    "web/packages/ядро/old.js": "",
  };

  test("takes what git prints, from a folder below the repository's top", () => {
    const top = project(MONOREPO);
    const git = (...args) =>
      execFileSync("git", ["-c", "core.quotePath=true", ...args], { cwd: join(top, "web") });
    git("init", "-q", top);
    git("add", top);
    rmSync(join(top, "web/packages/ядро/old.js"));
    writeFileSync(join(top, "web/packages/lib/package.json"), '{ "name": "lib" }');
    expect(String(git("diff", "--name-only"))).toContain('"web/packages/\\321');
    for (const options of [[], ["-z"], ["--relative"]]) {
      const list = git("diff", "--name-only", ...options);
      expect(sort(". --changed -", join(top, "web"), list)).toEqual({
        status: 0,
        stdout: "lib\napp\ncore\n",
        stderr: "",
      });
    }
  });

  test("says which paths select nothing, and takes a folder for all that is in it", () => {
    const top = project(MONOREPO);
    expect(sort("web --changed -", top, "")).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(sort("web --changed - --affected extra", top, "README.md\r\n")).toEqual({
      status: 0,
      stdout: "extra\n",
      stderr: expect.stringContaining('selects nothing: "README.md"'),
    });
    expect(sort("web --changed -", top, "web\n").stdout).toBe("extra\nlib\napp\ncore\n");
  });

  test.each([
    "web/packages/ядро/old.js web/packages/lib/gone.js\n",
    '["web/packages/ядро/old.js","web/packages/lib/gone.js"]',
    "web\\packages\\ядро\\old.js\r\n web\\packages\\lib\\gone.js\r\n",
  ])("misses no path in %j", (list) => {
    expect(sort("web --changed -", project(MONOREPO), list)).toEqual({
      status: 0,
      stdout: "lib\napp\ncore\n",
      stderr: "",
    });
  });

  test("among sources selects a file or the innermost folder, and follows every kind", () => {
    const top = project({
      ".git/HEAD": "",
      "app/src/main.ts": 'import type { T } from "./lib/types.js";\nexport const main: T = 1;',
      "app/src/lib/types.ts": "export type T = number;",
      "app/src/other/alone.ts": "export {};",
    });
    const changed = (options, input) =>
      sort(`src --changed -${options}`, join(top, "app"), input).stdout.split("\n").sort();
    expect(changed("", "app/src/lib/types.ts")).toEqual(["", "src/lib/types.ts", "src/main.ts"]);
    expect(changed(" --depth 1", "app/src/other/gone.ts")).toEqual(["", "src/other"]);
  });

  test("is refused where items have no paths", () => {
    const cwd = project({ "g.json": { a: ["b"] } });
    expect(sort("g.json --changed -", cwd, "b")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--affected"),
    });
  });

  test.each(["M\ta.ts", " M a.ts", "?? a.ts", "diff --git a/a b/a", " a.ts | 2 +-"])(
    "%j is no path",
    (line) => {
      expect(() => parsePaths(line)).toThrow("--name-only");
    },
  );

  test("quoted paths are spelled out", () => {
    expect(parsePaths('"a\\tb\\\\303\\"\\303\\251"\nA b.ts')).toEqual(['a\tb\\303"é', "A b.ts"]);
  });
});

describe("--targets", () => {
  const HERD = { "herd.csv": "id,sire,dam\nA 1,,\nB,,\nC,A 1,B\nD,,\nE,D,\nF,,\n" };

  test("takes one id a line, as people save them, and adds to --target", () => {
    const cwd = project(HERD);
    const list = Buffer.from('\ufeff"C"\r\n\r\n A 1 \r\n', "utf16le");
    expect(sort("herd.csv --targets - --target F", cwd, list).stdout).toBe("A 1\nB\nC\nF\n");
    expect(sort("herd.csv --targets -", cwd, "")).toEqual({ status: 0, stdout: "", stderr: "" });
  });

  test("passes over the heading of a column that was copied from the table", () => {
    expect(sort("herd.csv --targets -", project(HERD), '"id"\n"E"\n').stdout).toBe("D\nE\n");
  });

  test("names the line of an unknown id, and does not share standard input", () => {
    const cwd = project({ ...HERD, "keep.txt": "C\nX9\n" });
    expect(sort("herd.csv --targets keep.txt", cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('keep.txt, line 2: expected an item "X9"'),
    });
    expect(sort("--targets -", cwd, "a b").status).toBe(2);
  });
});
