// What the three kinds of picture share.
import { printable } from "../../../base/quote.js";
import { buildAdjacency } from "../../../graph/internal/adjacency.js";
import { type Arrangement, placesOf } from "./arrangement.js";

export const CYCLE_COLOUR = "#d1242f";

/** Both ends are places in the order. */
export interface Arrow {
  readonly tail: number;
  readonly head: number;
  readonly isOnCycle: boolean;
}

/** Each distinct edge between the nodes of an arrangement, by the place of its tail. */
export function* arrowsOf(arrangement: Arrangement): Generator<Arrow> {
  const { file, order, groupOf } = arrangement;
  const placeOf = placesOf(arrangement);
  const { start, targets } = buildAdjacency(file.names.count, file.from.view(), file.to.view());
  const lastTail = new Int32Array(order.length).fill(-1);
  for (const [tail, node] of order.entries()) {
    for (const next of targets.subarray(start[node], start[node + 1])) {
      const head = placeOf[next];
      if (head < 0 || lastTail[head] === tail) continue;
      lastTail[head] = tail;
      yield { tail, head, isOnCycle: groupOf !== undefined && groupOf[node] === groupOf[next] };
    }
  }
}

/** The lines of text in a node's box: its label if it is wanted, and its name. */
export function captionOf({ file, labelled }: Arrangement, node: number): string[] {
  const label = labelled ? file.labels.get(node) : undefined;
  const name = file.names.text(node);
  return (label ? `${label}\n${name}` : name).split(/\r?\n/).map(printable);
}
