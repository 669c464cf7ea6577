// `npm ls --json --all`: a tree, in which only one mention of each installed copy lists its dependencies.
import type { GraphFile } from "../graph-file.js";
import { firstMember, memberOf, type Value } from "../json/value.js";
import { Tally } from "../tally.js";
import type { Dialect } from "./dialect.js";
import { edgeAdder, entriesOf, packageId, some, textOf } from "./tool-graph.js";

function idOf(entry: Value): string {
  return packageId(textOf(entry, "name") || entry.key || ".", textOf(entry, "version"));
}

/** An optional package that is not installed is `{}`, but so is a second mention of one with no version. */
function isInstalled(entry: Value): boolean {
  return textOf(entry, "missing") !== "true" && firstMember(entry) !== undefined;
}

/** Recurses no deeper than the parser did. */
function walk(entry: Value, visit: (need: Value, dependent: Value) => void): void {
  for (const need of entriesOf(entry, "dependencies")) {
    visit(need, entry);
    walk(need, visit);
  }
}

function read(root: Value, file: GraphFile): void {
  const { names } = file;
  names.intern(idOf(root));
  walk(root, (need) => isInstalled(need) && names.intern(idOf(need)));
  const addEdge = edgeAdder(file);
  const absent = new Tally(
    "dependency is not installed, and is left out",
    "dependencies are not installed, and are left out",
  );
  walk(root, (need, dependent) => {
    const [needed, node] = [names.find(idOf(need)), names.intern(idOf(dependent))];
    if (needed === undefined) absent.add(need.key, need.line);
    else if (needed !== node && textOf(need, "extraneous") !== "true") addEdge(needed, node, need.line);
  });
  file.notes.push(...absent.notes());
}

export const npmLs: Dialect = {
  name: "npm-ls",
  shape: "npm ls --json",
  matches(root) {
    const tree = memberOf(root, "dependencies");
    if (tree?.kind !== "object" || some(tree.members(), ({ kind }) => kind !== "object")) return false;
    // Rows under their ids have lists of what they need, and may have versions too.
    if (
      some(tree.members(), (entry) =>
        some(
          entry.members(),
          ({ key, kind }) => kind === "list" && key !== "problems" && !memberOf(entry, "path"),
        ),
      )
    )
      return false;
    return some(tree.members(), (entry) =>
      ["version", "missing", "resolved"].some((key) => memberOf(entry, key)),
    );
  },
  read,
};
