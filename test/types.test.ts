import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENV, ROOT, scratch } from "./support/cli.js";

const USE = `
import { balanceSteps } from "ordino/balance";
import { fromDependencies, toposort } from "ordino/graph";
import { formatCycles, parseCycles, type Permutation, randomRoot, root } from "ordino/permutation";

declare const maybe: number | undefined;
balanceSteps(1, { seed: maybe });
randomRoot([0], 2, { seed: maybe });
formatCycles(parseCycles("(0)", { size: maybe }), { oneBased: undefined });

export const half = (p: Permutation) => root(p, 2);
export const wrapped = (...args: Parameters<typeof randomRoot>) => args[2];

declare const needs: Partial<Record<"test" | "build", "build"[]>>;
export const order: string[] = toposort(fromDependencies(needs));
// @ts-expect-error: one name is no list.
fromDependencies({ app: "lib" });
// @ts-expect-error: edges are no prerequisites.
fromDependencies([["lib", "app"]]);
`;

test("a library that wraps ordino compiles under the strictest settings", () => {
  const cwd = scratch({ "use.mts": USE });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "ordino"), "junction");
  const flags = ["--strict", "--exactOptionalPropertyTypes", "--declaration", "--module", "nodenext"];
  const tsc = join(ROOT, "node_modules", ".bin", "tsc");
  const { status, stdout } = spawnSync(tsc, ["use.mts", ...flags], { cwd, env: ENV, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
