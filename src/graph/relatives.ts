import { type Adjacency, countNodes, reverseAdjacency } from "./adjacency.js";
import { unexpected } from "./arguments.js";
import { orderedComponents } from "./components.js";
import { Graph, type GraphInput } from "./graph.js";
import { type IndexedGraph, nodesAt } from "./indexed-graph.js";
import { type GraphOptions, keyOf } from "./options.js";
import { spread } from "./reachable.js";

/** What searches in one graph share, so that on a built graph only the first pays for its whole size. */
interface Survey {
  readonly componentOf: Int32Array;
  /** All zero between searches. */
  readonly reached: Uint8Array;
  reversed?: Adjacency;
}

const surveys = new WeakMap<Adjacency, Survey>();

/** Every other node from which a path leads to `node`, prerequisites first. Cycles are allowed. */
export function ancestors<Node>(
  graph: GraphInput<Node>,
  node: NoInfer<Node>,
  options: GraphOptions<Node> = {},
): Node[] {
  const indexed = Graph.index(graph, options);
  const survey = surveyOf(indexed.adjacency);
  survey.reversed ??= reverseAdjacency(indexed.adjacency);
  return relatives(indexed, node, survey.reversed);
}

/** Every other node to which a path leads from `node`, prerequisites first. Cycles are allowed. */
export function descendants<Node>(
  graph: GraphInput<Node>,
  node: NoInfer<Node>,
  options: GraphOptions<Node> = {},
): Node[] {
  const indexed = Graph.index(graph, options);
  return relatives(indexed, node, indexed.adjacency);
}

function relatives<Node>(graph: IndexedGraph<Node>, node: Node, along: Adjacency): Node[] {
  const origin = graph.indexOf(node);
  if (origin === undefined) throw unexpected("a node of the graph", keyOf(node, graph.key));
  const { componentOf, reached } = surveyOf(graph.adjacency);
  const found = spread(along, [origin], reached);
  for (const index of found) reached[index] = 0;
  const others = found.subarray(1).sort((a, b) => componentOf[a] - componentOf[b] || a - b);
  return nodesAt(graph, others);
}

function surveyOf(graph: Adjacency): Survey {
  const survey = surveys.get(graph) ?? {
    componentOf: orderedComponents(graph).componentOf,
    reached: new Uint8Array(countNodes(graph)),
  };
  surveys.set(graph, survey);
  return survey;
}
