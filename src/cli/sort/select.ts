import { identity } from "../../base/identity.js";
import { InputError } from "../../base/input-error.js";
import { quote } from "../../base/quote.js";
import type { GraphFile } from "../../formats/graph/graph-file.js";
import { sortByName } from "../../formats/graph/names/sort-by-name.js";
import { type Adjacency, buildAdjacency } from "../../graph/internal/adjacency.js";
import { reachable } from "../../graph/internal/reachable.js";

export interface SelectOptions {
  readonly ties: "input" | "name";
  readonly target?: readonly string[];
}

/** The part of a file to be ordered, numbered so that the lesser index wins a tie. */
export interface Selection {
  readonly graph: Adjacency;
  /** The file's node at each index of `graph`. */
  readonly nodes: Int32Array;
}

function targetNode(id: string, { names }: GraphFile): number {
  // GEDCOM ids are often copied with their @ signs, and a name that is not UTF-8 is found only by its text.
  const node =
    names.find(id) ??
    names.find(id.replace(/^@(.+)@$/, "$1")) ??
    identity(names.count).find((other) => names.text(other).normalize() === id.normalize());
  if (node === undefined) throw new InputError(`expected an item ${quote(id)} for --target, found none`);
  return node;
}

function neededBy(targets: readonly string[], file: GraphFile): Int32Array {
  const backwards = buildAdjacency(file.names.count, file.to.view(), file.from.view());
  const isNeeded = reachable(
    backwards,
    targets.map((id) => targetNode(id, file)),
  );
  return identity(file.names.count).filter((node) => isNeeded[node]);
}

/** The graph on `nodes`, among which are all the predecessors of each. */
function renumbered(file: GraphFile, nodes: Int32Array): Adjacency {
  const indexOf = new Int32Array(file.names.count).fill(-1);
  for (let index = 0; index < nodes.length; index++) indexOf[nodes[index]] = index;
  const from = new Int32Array(file.from.length);
  const to = new Int32Array(file.from.length);
  let kept = 0;
  for (let edge = 0; edge < from.length; edge++) {
    from[kept] = indexOf[file.from.values[edge]];
    to[kept] = indexOf[file.to.values[edge]];
    if (to[kept] >= 0) kept++;
  }
  return buildAdjacency(nodes.length, from.subarray(0, kept), to.subarray(0, kept));
}

export function select(file: GraphFile, { ties, target }: SelectOptions): Selection {
  const nodes = target ? neededBy(target, file) : identity(file.names.count);
  if (ties === "name") sortByName(file.names.list, nodes);
  const isAsRead = ties === "input" && !target;
  const graph = isAsRead
    ? buildAdjacency(nodes.length, file.from.view(), file.to.view())
    : renumbered(file, nodes);
  return { graph, nodes };
}
