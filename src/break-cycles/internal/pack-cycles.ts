import { placesIn } from "../../graph/internal/adjacency.js";
import { backwardEdges, edgesAt } from "./edge-list.js";
import type { Group } from "./group.js";
import { PathFinder } from "./path-finder.js";
import type { Steps } from "./steps.js";

/** In a larger group, cycles with one backward edge are so long that the second packing is the worse. */
const MOST_EDGES_PACKED_TWICE = 10_000;

/**
 * A lower bound with no solver. It takes a short cycle, charges its lightest weight to all its edges, and
 * goes on with those that have weight left until no cycle remains. Every answer pays each charge once.
 */
export function* packCycles(group: Group): Steps {
  yield* pack(group, false);
  if (group.graph.from.length <= MOST_EDGES_PACKED_TWICE) yield* pack(group, true);
}

/** With `oneByOne`, backward edges join in turn, since a cycle with two of them spends two cuts on one charge. */
function* pack(group: Group, oneByOne: boolean): Steps {
  const { graph, order, unit } = group;
  const { from, to } = graph;
  const outOf = edgesAt(graph.nodeCount, from);
  const edgeBetween = (tail: number, head: number): number => {
    let slot = outOf.start[tail];
    while (to[outOf.targets[slot]] !== head) slot++;
    return outOf.targets[slot];
  };
  const left = graph.weight.slice();
  const finder = new PathFinder(graph);
  const placeOf = placesIn(order);
  const span = (edge: number): number => placeOf[from[edge]] - placeOf[to[edge]];
  for (let edge = 0; edge < from.length; edge++) if (!oneByOne || span(edge) < 0) finder.add(edge);

  let total = 0;
  for (const closing of backwardEdges(graph, order).sort((a, b) => span(a) - span(b))) {
    if (oneByOne) finder.add(closing);
    while (left[closing] > 0) {
      const path = finder.find(to[closing], from[closing]);
      yield finder.takeWork();
      if (!path) break;
      const cycle = path.map((node, place) => edgeBetween(node, path[(place + 1) % path.length]));
      const charge = cycle.reduce((least, edge) => Math.min(least, left[edge]), Infinity);
      for (const edge of cycle) {
        left[edge] -= charge;
        if (left[edge] === 0) finder.remove(edge);
      }
      total += charge;
      group.offerBound(unit > 0 ? total : group.settle(total));
    }
  }
}
