import { type Adjacency, placesIn } from "./adjacency.js";
import { Graph, type GraphInput } from "./graph.js";
import { groupNodes } from "./group-nodes.js";
import type { GraphOptions } from "./options.js";
import { stableOrder } from "./stable-order.js";
import { type Components, condensation, strongComponents } from "./strong-components.js";

/**
 * The strongly connected components, in an order in which no edge leads to an earlier one. Flattened,
 * they order any graph, cyclic or not, with every node present. O(nodes + edges).
 */
export function components<Node>(graph: GraphInput<Node>, options: GraphOptions<Node> = {}): Node[][] {
  const { nodes, adjacency } = Graph.index(graph, options);
  const { componentOf, count } = orderedComponents(adjacency);
  return groupNodes(nodes, componentOf, count);
}

/** The components, numbered in their stable order rather than by their least members. */
export function orderedComponents(graph: Adjacency): Components {
  const found = strongComponents(graph);
  const placeOf = placesIn(stableOrder(condensation(graph, found)));
  return { componentOf: found.componentOf.map((component) => placeOf[component]), count: found.count };
}
