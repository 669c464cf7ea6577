import { buildAdjacency, placesIn } from "../../graph/internal/adjacency.js";
import { edgesWhere, type WeightedGraph } from "./edge-list.js";
import type { Steps } from "./steps.js";

/**
 * The backward edges of `order` that close no cycle with its forward edges. Reach is spread from 32
 * heads at once, as the bits of a word, and only as far along the order as their edges start.
 */
export function* spareEdges(graph: WeightedGraph, order: Int32Array): Steps<number[]> {
  const placeOf = placesIn(order);
  const from = graph.from.map((node) => placeOf[node]);
  const to = graph.to.map((node) => placeOf[node]);
  const forward = edgesWhere(graph, (edge) => from[edge] < to[edge]);
  const { start, targets } = buildAdjacency(
    order.length,
    forward.map((edge) => from[edge]),
    forward.map((edge) => to[edge]),
  );
  const backward = edgesWhere(graph, (edge) => from[edge] > to[edge]).sort((a, b) => to[a] - to[b]);
  const reachedBy = new Int32Array(order.length);
  const spare: number[] = [];
  for (let next = 0; next < backward.length; ) {
    const batch = next;
    const first = to[backward[batch]];
    let last = first;
    const bitOf = new Map<number, number>();
    for (; next < backward.length && (bitOf.size < 32 || bitOf.has(to[backward[next]])); next++) {
      const head = to[backward[next]];
      if (!bitOf.has(head)) bitOf.set(head, 1 << bitOf.size);
      last = Math.max(last, from[backward[next]]);
    }
    // Bits that earlier batches left past `last` do no harm until a batch gets there, and clears them.
    reachedBy.fill(0, first, last + 1);
    for (const [head, bit] of bitOf) reachedBy[head] = bit;
    spread(start, targets, reachedBy, first, last);
    for (const edge of backward.subarray(batch, next)) {
      if ((reachedBy[from[edge]] & (bitOf.get(to[edge]) ?? 0)) === 0) spare.push(edge);
    }
    yield (start[last] - start[first]) / 4;
  }
  return spare;
}

function spread(
  start: Int32Array,
  targets: Int32Array,
  reachedBy: Int32Array,
  first: number,
  last: number,
): void {
  for (let place = first; place < last; place++) {
    const bits = reachedBy[place];
    if (bits === 0) continue;
    for (let slot = start[place], end = start[place + 1]; slot < end; slot++)
      reachedBy[targets[slot]] |= bits;
  }
}
