// `depcruise --output-type json`: each module with what it imports.

import { buildAdjacency } from "../../graph/indexed/adjacency.js";
import { cyclePerComponent } from "../../graph/indexed/cycles.js";
import type { EdgeKind } from "../../model/edge-kind.js";
import type { GraphFile } from "../../model/graph-file.js";
import { firstMember, memberOf, nameOf, type Value } from "../syntax/json/value.js";
import type { Dialect } from "./dialect.js";
import { toolError, toolTally } from "./faults.js";
import { edgeAdder, listOf, some, textOf } from "./tool-graph.js";

const TYPE_MARK = /^(type-only|type-import|triple-slash-directive)$/;
const DECLARATIONS = /\.d\.[cm]?ts$/;
const TYPESCRIPT = /\.([cm]?ts|tsx|vue|svelte)$/;
/** No package has such a name. */
const ALIAS = /^(@\/|[~#$])/;

/** Node's own modules, and imports that were not found, are listed among the files. */
function isFile(module: Value): boolean {
  return textOf(module, "coreModule") !== "true" && textOf(module, "couldNotResolve") !== "true";
}

function kindOf(module: Value, need: Value): EdgeKind {
  const isType =
    some(listOf(need, "dependencyTypes"), ({ text }) => TYPE_MARK.test(text)) ||
    textOf(need, "preCompilationOnly") === "true" ||
    [textOf(module, "source"), textOf(need, "resolved")].some((path) => DECLARATIONS.test(path));
  if (isType) return "type";
  return textOf(need, "dynamic") === "true" ? "lazy" : "load";
}

/** With `tsPreCompilationDeps: true`, an import that the compiler erases looks like one that loads. */
function refuseErasableCycles(file: GraphFile): void {
  const { names, from, to } = file.part((edge) => file.kindOf(edge) === "load");
  const members = cyclePerComponent(buildAdjacency(names.count, from.view(), to.view())).flat();
  const name = members.map((node) => names.text(node)).find((path) => TYPESCRIPT.test(path));
  if (name) throw toolError({ kind: "cruise-unmarked-types", name });
}

export const dependencyCruiser: Dialect = {
  name: "dependency-cruiser",
  matches(root) {
    const modules = memberOf(root, "modules");
    const first = firstMember(modules);
    if (!first) return modules?.kind === "list" && memberOf(root, "summary")?.kind === "object";
    return ["source", "dependencies"].every((key) => memberOf(first, key)) && !memberOf(first, "id");
  },
  read(root, file, { kinds }) {
    const nodeOf = (module: Value, key: string): number =>
      file.names.intern(nameOf(memberOf(module, key) ?? module));
    for (const module of listOf(root, "modules")) if (isFile(module)) nodeOf(module, "source");
    const addEdge = edgeAdder(file);
    const unresolved = toolTally("unresolved-import");
    for (const module of listOf(root, "modules")) {
      for (const need of listOf(module, "dependencies")) {
        const [name, kind] = [textOf(need, "resolved"), kindOf(module, need)];
        if (isFile(need)) addEdge(nodeOf(need, "resolved"), nodeOf(module, "source"), need.line, kind);
        else if (ALIAS.test(name) && kind === "load")
          throw toolError({ kind: "cruise-alias", name }, need.line);
        else if (textOf(need, "coreModule") !== "true") unresolved.add(name, need.line);
      }
    }
    const setting = textOf(memberOf(memberOf(root, "summary"), "optionsUsed"), "tsPreCompilationDeps");
    if (setting === "true" && kinds !== "all" && !kinds?.includes("type")) refuseErasableCycles(file);
    file.notes.push(...unresolved.notes());
  },
};
