import { formatThousands } from "../../base/quote.js";
import type { Wording } from "../../text/fault.js";

const LIMITED = {
  aliases: "aliases",
  "cell-length": "characters in a cell",
  columns: "columns",
  "compose-extends": "services that extend one another",
  dependencies: "dependencies",
  "dot-chain": "arrows in one statement",
  "dot-depth": "levels of nested braces",
  "dot-edges": "edges in DOT",
  "dot-nodes": "nodes in DOT",
  "dot-subgraphs": "named subgraphs",
  "gedcom-families": "families in GEDCOM",
  "gedcom-links": "links of parent and child in GEDCOM",
  "gedcom-people": "people in GEDCOM",
  "json-depth": "levels of nesting",
  "json-tokens": "keys and values",
  keys: "different keys",
  "name-length": "characters in a package's name",
  "package-ranges": "ranges of one package",
  packages: "packages",
  "path-length": "characters in a path",
  services: "services",
  "sheet-cells": "cells in a sheet, with the empty ones",
  "sheet-merges": "merged cells in a sheet",
  "sheet-text": "bytes of text in a sheet",
  sheets: "sheets",
  subtasks: "pairs of summary and subtask",
  "summary-links": "links through summaries",
  workspaces: "workspaces",
  "yaml-entries": "entries in YAML",
  "yaml-mib": "MiB of YAML",
  "yaml-repeats": "characters repeated by YAML aliases",
};

/** What a reader counts, and has a limit for. */
export type Limited = keyof typeof LIMITED;

export type LimitFault = { kind: "past-limit"; what: Limited; most: number };

export const LIMIT_FAULTS: Wording<LimitFault> = {
  "past-limit": ({ what, most }) => `expected at most ${formatThousands(most)} ${LIMITED[what]}, found more`,
};

export type DirectionFault = { kind: "either-direction" | "settings" };

export const DIRECTION_FAULTS: Wording<DirectionFault> = {
  "either-direction": () => "the edges of such a file may point either way",
  settings: () => "this looks like settings or other data, since its entries seldom or never name each other",
};
