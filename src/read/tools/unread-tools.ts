// Files that have the shape of a plain graph, or of a file that ordino reads, but keep to rules of their own.
import { firstMember, memberOf, type Value } from "../syntax/json/value.js";
import type { Dialect } from "./dialect.js";
import { toolError } from "./faults.js";
import { some, textOf } from "./tool-graph.js";

function has(object: Value | undefined, ...keys: string[]): boolean {
  return keys.every((key) => memberOf(object, key));
}

function isMap(root: Value, key: string): boolean {
  return memberOf(root, key)?.kind === "object";
}

function firstIn(root: Value, key: string): Value | undefined {
  return firstMember(memberOf(root, key));
}

/** Stages run one after another, whatever `needs` says. The first of two documents is a header. */
function isGitLab(root: Value): boolean {
  if (root.kind === "list" && has(memberOf(firstMember(root), "spec"), "inputs")) return true;
  const isJob = (job: Value): boolean =>
    ["script", "trigger", "extends"].some((key) => has(job, key)) &&
    (has(root, "stages") ||
      has(root, "include") ||
      /^\.\w/.test(job.key) ||
      textOf(job, "extends").startsWith(".") ||
      ["stage", "rules", "before_script"].some((key) => has(job, key)));
  return root.kind === "object" && some(root.members(), isJob);
}

const UNREAD: Readonly<Record<string, (root: Value) => boolean>> = {
  Bun: (root) => has(root, "lockfileVersion", "workspaces"),
  Deno: (root) => has(root, "version") && (isMap(root, "specifiers") || isMap(root, "remote")),
  "pnpm list": (root) =>
    root.kind === "list" && has(firstIn(firstMember(root) ?? root, "dependencies"), "from", "version"),
  Composer: (root) => has(root, "packages", "packages-dev"),
  NuGet: (root) =>
    has(firstMember(firstIn(root, "dependencies")), "type") && has(root, "version") && !has(root, "nodes"),
  Unity: (root) => has(firstIn(root, "dependencies"), "depth", "source"),
  Pipenv: (root) => has(root, "_meta", "default"),
  pub: (root) => has(firstIn(root, "packages"), "dependency", "source"),
  CocoaPods: (root) => has(root, "PODS", "SPEC CHECKSUMS"),
  Nix: (root) => has(root, "root", "version") && isMap(root, "nodes"),
  "GitLab CI": isGitLab,
  "Argo Workflows": (root) =>
    textOf(root, "apiVersion").startsWith("argoproj.io/") && textOf(root, "kind").includes("Workflow"),
  DVC: (root) =>
    isMap(root, "stages") && some(memberOf(root, "stages")?.members(), (stage) => has(stage, "cmd", "outs")),
  CircleCI: (root) => has(root, "version") && isMap(root, "workflows"),
  "Azure Pipelines": (root) => has(firstIn(root, "stages"), "stage", "jobs"),
};

function toolOf(root: Value): string | undefined {
  return Object.keys(UNREAD).find((tool) => UNREAD[tool](root));
}

export const unreadTools: Dialect = {
  name: "unread",
  matches: (root) => toolOf(root) !== undefined,
  read(root) {
    throw toolError({ kind: "unread-tool", tool: toolOf(root) ?? "" });
  },
};
