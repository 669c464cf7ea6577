import { printable, quote } from "../../base/quote.js";
import { FaultTally, type Tallied, tallied } from "../../model/tally.js";
import { FaultError, type Wording } from "../../text/fault.js";

type ToolNote =
  | "not-installed"
  | "not-declared"
  | "unresolved-import"
  | "outside-workspaces"
  | "unlinked-workspace"
  | "unneeded-package";

/** `tool` and `command` are spelled alike in every language. */
export type ToolFault =
  | { kind: "unread-tool"; tool: string }
  | { kind: "lock-version"; tool: string; version: string; command: string }
  | { kind: "lock-damaged" | "lock-ambiguous" | "cruise-alias" | "cruise-unmarked-types"; name: string }
  | { kind: "compose-other-file" | "compose-variable" | "compose-no-base"; text: string }
  | { kind: "map-expected"; key: string }
  | { kind: "no-manifest" }
  | { kind: "shared-package-name"; name: string }
  | { kind: "lost-workspace"; name: string; dependent: string }
  | ({ kind: ToolNote } & Tallied);

const COMPOSE_ADVICE = "give what `docker compose config` prints";

export const TOOL_FAULTS: Wording<ToolFault> = {
  "unread-tool": ({ tool }) =>
    `this is a file of ${tool}, which ordino does not read; if it is plain rows, give --columns`,
  "lock-version": ({ tool, version, command }) =>
    `${tool} lockfiles of version ${printable(version)} are not read; \`${command}\` rewrites it`,
  "lock-damaged": ({ name }) =>
    `expected a whole entry for ${quote(name)}, found none: the lockfile is cut short, damaged or out of date`,
  "lock-ambiguous": ({ name }) =>
    `the lockfile does not say which version ${quote(name)} means, since package.json or a catalog decides that; ` +
    "for the workspaces alone, give the project's folder",
  "compose-other-file": ({ text }) =>
    `the services depend on another file, ${quote(text)}; ${COMPOSE_ADVICE}`,
  "compose-variable": ({ text }) => `a variable in ${quote(text)} may name a service; ${COMPOSE_ADVICE}`,
  "compose-no-base": ({ text }) => `expected a service ${quote(text)} to extend, found none`,
  "cruise-alias": ({ name }) =>
    `dependency-cruiser did not resolve the alias ${quote(name)}, so edges are missing; run it with --ts-config or --webpack-config, or --exclude that import`,
  "cruise-unmarked-types": ({ name }) =>
    `the cycle through ${quote(name)} may be one of types alone, which this file does not mark; ` +
    `give --kinds all to count types too, or set dependency-cruiser's tsPreCompilationDeps to "specify"`,
  "map-expected": ({ key }) => `expected a map for ${quote(key)}, found another value`,
  "no-manifest": () => 'expected a manifest, which is an object with a "name", found another value',
  "shared-package-name": ({ name }) => `expected one manifest named ${quote(name)}, found two`,
  "lost-workspace": ({ name, dependent }) =>
    `expected the workspace ${quote(name)}, which ${quote(dependent)} depends on, found none`,
  "not-installed": tallied("dependency is not installed", "dependencies are not installed"),
  "not-declared": tallied(
    "needed item is not declared in this file",
    "needed items are not declared in this file",
  ),
  "unresolved-import": tallied("import is marked as unresolved", "imports are marked as unresolved"),
  "outside-workspaces": tallied(
    "dependency is on a package outside the list",
    "dependencies are on packages outside the list",
  ),
  "unlinked-workspace": tallied(
    "dependency has a workspace's name, but the package manager does not link it",
    "dependencies have a workspace's name, but the package manager does not link them",
  ),
  "unneeded-package": tallied(
    "package is locked, though no entry of the lockfile names it",
    "packages are locked, though no entry of the lockfile names them",
  ),
};

export function toolError(fault: ToolFault, line?: number): FaultError<ToolFault> {
  return new FaultError(TOOL_FAULTS, fault, { line });
}

export function toolTally(kind: ToolNote): FaultTally<ToolFault> {
  return new FaultTally(TOOL_FAULTS, kind);
}
