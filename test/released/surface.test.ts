// What a release promised must hold for good. Each file in fixtures/ was recorded from the commit that it is
// named after, and is never edited: a later release may only add to what it lists.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ENV, ordino, ROOT, scratch } from "../support/cli.js";

const FIXTURES = join(import.meta.dirname, "fixtures");

/** A project that has ordino installed, and a copy of examples/. */
function project(files = {}) {
  const cwd = scratch(files);
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "ordino"));
  return { cwd, env: ENV, encoding: "utf8" };
}

/** The path of every field in a JSON value, such as `.tests[].verdict`. */
function fieldsOf(value, path = "") {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsOf(item, `${path}[]`));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => [
    `${path}.${key}`,
    ...fieldsOf(item, `${path}.${key}`),
  ]);
}

const titled = (runs) => runs.map((run) => [run.args.join(" "), run]);

describe.each(readdirSync(FIXTURES))("release %s", (file) => {
  const { exports, types, options, results, json } = JSON.parse(readFileSync(join(FIXTURES, file), "utf8"));

  test.each(Object.entries(exports))("%s keeps its exports, for import and for require", (entry, names) => {
    const list = (module) => `console.log(JSON.stringify(Object.keys(${module})))`;
    const place = project({
      "a.mjs": list(`await import("${entry}")`),
      "a.cjs": list(`require("${entry}")`),
    });
    for (const script of ["a.mjs", "a.cjs"]) {
      const { stdout } = spawnSync(process.execPath, [script], place);
      expect(JSON.parse(stdout)).toEqual(expect.arrayContaining(names));
    }
  });

  test("every entry keeps its types", () => {
    const lines = Object.entries(types).map(([entry, names]) => `export type { ${names} } from "${entry}";`);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const args = [tsc, "--noEmit", "--strict", "--module", "nodenext", "a.mts"];
    const { status, stdout } = spawnSync(process.execPath, args, project({ "a.mts": lines.join("\n") }));
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });

  test.each(Object.entries(options))("ordino %s keeps its options", (command, flags) => {
    const { stdout } = ordino([...command.split(" ").filter(Boolean), "--help"]);
    const listed = [...stdout.matchAll(/^ {2}(-\S+?)(?:, (--\S+))?(?: |$)/gm)].flatMap((match) =>
      match.slice(1),
    );
    expect(listed).toEqual(expect.arrayContaining(flags));
  });

  test.each(titled(results))("ordino %s keeps its result", (_, { args, ...expected }) => {
    expect(ordino(args, { cwd: ROOT })).toMatchObject(expected);
  });

  test.each(titled(json))("ordino %s keeps its fields", (_, { args, status, fields }) => {
    const run = ordino(args, project());
    expect(run.status).toBe(status);
    expect(fieldsOf(JSON.parse(run.stdout))).toEqual(expect.arrayContaining(fields));
  });
});
