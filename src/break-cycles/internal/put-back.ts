import { placesIn } from "../../graph/internal/adjacency.js";
import { edgesWhere, orderByKey, type WeightedGraph } from "./edge-list.js";
import { PathFinder } from "./path-finder.js";
import { STEP_WORK, type Steps } from "./steps.js";

/**
 * Takes the edges that point back in `order`, heaviest first, and turns forward each that closes no cycle.
 * Returns an order in which every backward edge closes a cycle with forward ones.
 */
export function* putBack(graph: WeightedGraph, order: Int32Array): Steps<Int32Array> {
  const { from, to, weight } = graph;
  const key = Float64Array.from(placesIn(order));
  const finder = new PathFinder(graph, key);
  for (let edge = 0; edge < from.length; edge++) if (key[from[edge]] < key[to[edge]]) finder.add(edge);
  const backward = edgesWhere(graph, (edge) => key[from[edge]] > key[to[edge]]);
  backward.sort((a, b) => weight[b] - weight[a] || a - b);
  for (const edge of backward) {
    if (finder.work > STEP_WORK) {
      finder.work = 0;
      yield;
    }
    if (key[from[edge]] >= key[to[edge]]) {
      if (finder.find(to[edge], from[edge])) continue;
      // The keys of a crowded spot are spread out; all nodes then differ, so the search is made again.
      while (!movePast(finder, key, from[edge], to[edge])) {
        key.set(placesIn(orderByKey(key)));
        if (key[from[edge]] < key[to[edge]]) break;
        finder.find(to[edge], from[edge]);
      }
    }
    finder.add(edge);
  }
  return orderByKey(key);
}

/**
 * After a search from `after` that failed to reach `before`, moves the nodes of the side that ran dry past
 * the other end. Returns false, and moves nothing, if doubles have no room for them there.
 */
function movePast(
  { forward, backward }: PathFinder,
  key: Float64Array,
  before: number,
  after: number,
): boolean {
  const isForward = forward.head === forward.tail;
  const { start, end, neighbours, queue, tail } = isForward ? forward : backward;
  const sign = isForward ? 1 : -1;
  const anchor = key[isForward ? before : after];
  const moving = queue.subarray(0, tail).sort((a, b) => sign * (key[a] - key[b]) || a - b);
  let room = 1;
  for (const node of moving) {
    for (let slot = start[node]; slot < end[node]; slot++) {
      const distance = sign * (key[neighbours[slot]] - anchor);
      if (distance > 0 && distance < room) room = distance;
    }
  }
  const gap = room / (moving.length + 1);
  if (gap < 4 * Number.EPSILON * (Math.abs(anchor) + 1)) return false;
  for (let place = 0; place < moving.length; place++) key[moving[place]] = anchor + sign * gap * (place + 1);
  return true;
}
