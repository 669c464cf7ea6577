// Installs the last commit outside the checkout, as users would. Needs git and the npm registry.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../support/cli.js";

const folder = mkdtempSync(join(tmpdir(), "ordino-package-"));
const clone = join(folder, "clone");
const tool = (name) => join(ROOT, "node_modules", ".bin", name);
// Leave out what the npm that runs these tests has added to the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local)/.test(name)),
);

function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  expect(status, `${command} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

const TYPED_USE = `
import { balancedOrder, CycleError, InputError, permutationRoot, toposort } from "ordino";
import { balanceSteps } from "ordino/balance";
import { fromDependencies, layers } from "ordino/graph";
import { countRoots } from "ordino/permutation";

const order: string[] = toposort([["b", "c"], ["a", "b"]]);
const root: Int32Array | undefined = permutationRoot([1, 0], 3n);
const count: bigint = countRoots([0, 1, 2], 2);
const generations: string[][] = layers(fromDependencies({ app: ["lib"] }));
const { groups } = await balancedOrder(1, (query) => query[0]);
// @ts-expect-error: were the types missing, this would pass.
export const misuse = () => permutationRoot([0], "2");
console.log([order, root, count, generations, groups.length, balanceSteps.name, CycleError.name, InputError.name].join(" "));
`;

let started: string;
let tarball: string;

beforeAll(() => {
  run(folder, "git", "clone", "--quiet", ROOT, clone);
  started = run(clone, "npm", "start");
  tarball = join(clone, run(clone, "npm", "pack", "--silent").trim());
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("in a fresh clone, npm start alone solves all three problems and changes no file", () => {
  expect(started).toMatch(/solve genealogy.*\n2 4 5 3 1\n[\s\S]*solve dance[\s\S]*solve lucky.*\n! /);
  expect(run(clone, "git", "status", "--porcelain")).toBe("");
});

test("publint and attw find nothing", () => {
  expect(run(folder, tool("publint"), "run", tarball, "--strict")).toContain("All good");
  run(folder, tool("attw"), tarball, "--profile", "esm-only");
});

describe.each([
  ["a tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(clone)}`],
])("installed from %s", (name, specifier) => {
  const project = join(folder, name);
  const ordino = (...args) => run(project, join(project, "node_modules", ".bin", "ordino"), ...args);
  const example = (file) => join("node_modules", "ordino", "examples", file);

  beforeAll(() => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    run(project, "npm", "install", specifier());
  });

  test("typed imports compile and run, and require works", () => {
    writeFileSync(join(project, "use.ts"), TYPED_USE);
    run(project, tool("tsc"), "use.ts", "--strict", "--module", "nodenext", "--target", "es2022");
    expect(run(project, process.execPath, "use.js")).toBe(
      "a,b,c 1,0 4 lib,app 2 balanceSteps CycleError InputError\n",
    );
    expect(run(project, process.execPath, "-p", 'require("ordino").toposort([[1, 0]]).join()')).toBe("1,0\n");
  });

  test("the commands find their packages and their files", () => {
    expect(ordino("solve", "genealogy", example("genealogy.txt"))).toBe("2 4 5 3 1\n");
    expect(ordino("sort", example("family.csv"), "--to", "svg")).toContain("<svg");
    ordino("bundle", "dance", "-o", "dance.js");
    ordino("judge", "dance", "dance.js", "--input", example("dance.txt"));
    ordino("export", "genealogy", "-o", "genealogy.zip");
    ordino("explain", "-o", "page.html");
    expect(["genealogy.zip", "page.html"].filter((file) => !existsSync(join(project, file)))).toEqual([]);
  });

  test("it takes under 12 MB with its dependencies", () => {
    const modules = join(project, "node_modules");
    const sizes = readdirSync(modules, { recursive: true }).map(
      (file) => lstatSync(join(modules, file)).size,
    );
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(12e6);
  });
});
