// One query that counts the fours in several pieces of one stretch, the source. The query is laid out as
//
//   [last piece] [other stretches] [rest of the source] gap [piece 1] gap [piece 2] …
//
// with stretches of known count as the gaps. Each four in a piece then changes the reply by the piece's
// weight: how far it has moved from the rest of the source. Every weight is more than all earlier pieces
// together can contribute, so the counts are the digits of the change, in a mixed radix.
import { cut, type Stretch, sizeOf } from "./stretch.js";

/** What a query should count. */
export interface Wish {
  readonly source: Stretch;
  /** The sizes of the first pieces, each cut down if it must be. Single characters follow them, as many as fit. */
  readonly first: readonly number[];
  /** The size of the last piece, which always fits. Less than the size of the source. */
  readonly last: number;
}

export interface Probe {
  /** The stretches in the order of the query. In it the source's fours all count as the rest's. */
  readonly layout: readonly Stretch[];
  readonly pieces: readonly Stretch[];
  /** The weight of each piece. The last one moves backwards, so its fours lower the reply. */
  readonly weights: readonly number[];
}

/** Takes from `spare`, which is sorted largest first, `length` places or as few more as greed finds. */
function takeGap(
  spare: readonly Stretch[],
  length: number,
): { gap: Stretch[]; left: Stretch[]; taken: number } {
  const gap: Stretch[] = [];
  const left: Stretch[] = [];
  let taken = 0;
  for (const stretch of spare) {
    const fits = taken + sizeOf(stretch) <= length;
    (fits ? gap : left).push(stretch);
    if (fits) taken += sizeOf(stretch);
  }
  // Each stretch left is longer than what is missing.
  const smallest = taken < length ? left.pop() : undefined;
  return smallest ? { gap: [...gap, smallest], left, taken: taken + sizeOf(smallest) } : { gap, left, taken };
}

/** Lays out as much of `wish` as one reply can tell apart. `stretches` cover all `length` places. */
export function planProbe(stretches: readonly Stretch[], length: number, wish: Wish): Probe {
  let spare = stretches.filter((stretch) => stretch !== wish.source).sort((a, b) => sizeOf(b) - sizeOf(a));
  const gaps: Stretch[][] = [];
  const sizes: number[] = [];
  const weights: number[] = [];
  let weight = 0;
  let largestChange = 0;
  for (let uncut = sizeOf(wish.source) - wish.last - 1; uncut > 0; ) {
    const { gap, left, taken } = takeGap(spare, largestChange + 1 - weight);
    const next = weight + taken;
    if (next <= largestChange) break;
    // The last piece's weight, length − next, must stay above the largest change.
    const room = Math.floor((length - next - 1 - largestChange) / next);
    const size = Math.min(wish.first[sizes.length] ?? 1, room, uncut);
    if (size < 1) break;
    weight = next;
    largestChange += weight * size;
    uncut -= size;
    spare = left;
    gaps.push(gap);
    sizes.push(size);
    weights.push(weight);
  }
  sizes.push(wish.last);
  weights.push(length - weight);

  const [rest, ...pieces] = cut(
    wish.source,
    sizes,
    sizes.map(() => 0),
  );
  const spread = gaps.flatMap((gap, index) => [...gap, pieces[index]]);
  return { layout: [pieces[gaps.length], ...spare, rest, ...spread], pieces, weights };
}

/**
 * The fours in each piece, given how far the reply lies from the first reply. A `change` that no counts
 * can cause gives undefined, or a count that is out of range.
 */
export function countFours({ layout, pieces, weights }: Probe, change: number): number[] | undefined {
  let unexplained = change;
  let place = 0;
  for (const stretch of layout) {
    unexplained -= stretch.fours * (place - stretch.start);
    place += sizeOf(stretch);
  }
  const fours = new Array<number>(pieces.length);
  for (let index = pieces.length - 1; index >= 0; index--) {
    const digit = Math.floor(unexplained / weights[index]);
    unexplained -= digit * weights[index];
    fours[index] = index === pieces.length - 1 ? 0 - digit : digit;
  }
  return unexplained === 0 ? fours : undefined;
}
