// `nx graph --file=graph.json`, the graph in Nx's cache, and the tasks of `nx run-many --graph=tasks.json`.

import { memberOf, type Value } from "../syntax/json/value.js";
import type { Dialect } from "./dialect.js";
import { edgeAdder, entriesOf, some, textOf } from "./tool-graph.js";

function graphIn(root: Value): Value | undefined {
  return [root, memberOf(root, "graph")].find(
    (graph) =>
      ["nodes", "dependencies"].every((key) => memberOf(graph, key)?.kind === "object") &&
      !some(
        entriesOf(graph, "dependencies"),
        (needs) => needs.kind !== "list" || some(needs.members(), (need) => !memberOf(need, "target")),
      ),
  );
}

export const nx: Dialect = {
  name: "nx",
  matches: (root) => graphIn(root) !== undefined,
  read(root, file) {
    const tasks = memberOf(root, "graph") && memberOf(root, "tasks");
    const graph = tasks ?? graphIn(root);
    for (const { key } of entriesOf(graph, tasks ? "tasks" : "nodes")) file.names.intern(key);
    const addEdge = edgeAdder(file);
    for (const needs of [
      ...entriesOf(graph, "dependencies"),
      ...entriesOf(graph, "continuousDependencies"),
    ]) {
      const after = file.names.find(needs.key);
      for (const need of needs.members()) {
        // Nx keeps the edges to a registry's packages, and to projects that `--focus` or `--exclude` left out.
        const before = file.names.find(tasks ? need.text : textOf(need, "target"));
        if (before !== undefined && after !== undefined) addEdge(before, after, need.line);
      }
    }
  },
};
