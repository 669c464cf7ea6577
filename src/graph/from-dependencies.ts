import { describe } from "../base/describe.js";
import { InputError } from "../base/input-error.js";
import { isList, isPair, unexpected } from "./internal/arguments.js";
import { Graph } from "./internal/graph.js";
import { assemble } from "./internal/indexed-graph.js";
import { NodeIndex } from "./internal/node-index.js";
import { checkGraphOptions, type GraphOptions, keyOf } from "./internal/options.js";

/** Any iterable but a string. */
type List<Item> = Iterable<Item> & object;

/**
 * Builds a graph from each node's prerequisites, given as a `Map` or other `[node, prerequisites]`
 * entries. Nodes are seen in reading order. O(nodes + edges).
 */
export function fromDependencies<Node>(
  dependencies: Iterable<readonly [Node, List<Node>]>,
  options?: GraphOptions<Node>,
): Graph<Node>;
/** Builds a graph from an object such as `{ app: ["lib"] }`, which puts `lib` before `app`. */
export function fromDependencies<Name extends string>(
  dependencies: { readonly [name in Name]?: List<string> },
  options?: GraphOptions<string>,
): Graph<string>;
export function fromDependencies<Node>(dependencies: object, options: GraphOptions<Node> = {}): Graph<Node> {
  checkGraphOptions(options);
  const entries = entriesOf(dependencies) as Iterable<readonly [Node, Iterable<Node>]>;
  // An object's keys are strings, so the prerequisite 2 would silently miss the key "2".
  const stringsOnly = entries !== dependencies && !options.key;
  const nameOf = (node: Node): string => describe(keyOf(node, options.key));

  const index = new NodeIndex(options);
  const from: number[] = [];
  const to: number[] = [];
  let count = 0;
  for (const entry of entries) {
    if (!isPair(entry)) throw unexpected(`a [node, prerequisites] pair as entry ${count}`, entry);
    const [node, prerequisites] = entry;
    if (!isList(prerequisites)) {
      throw unexpected(`a list as the prerequisites of ${nameOf(node)}`, prerequisites);
    }
    const after = index.add(node);
    for (const before of prerequisites) {
      if (stringsOnly && typeof before !== "string") {
        throw unexpected(`a string as a prerequisite of ${nameOf(node)}`, before, "a Map takes any node");
      }
      from.push(index.add(before));
      to.push(after);
    }
    count++;
  }
  return new Graph(assemble(index, from, to, options));
}

function entriesOf(dependencies: object): Iterable<unknown> {
  if (isList(dependencies)) return dependencies;
  if (dependencies instanceof Graph)
    throw new InputError("expected prerequisites, found a graph that is built already");
  // A promise, say, has no entries and would pass for an empty graph.
  const tag = Object.prototype.toString.call(dependencies);
  if (tag === "[object Object]" || tag === "[object Module]") return Object.entries(dependencies);
  throw unexpected("an object or a Map of prerequisites", dependencies);
}
