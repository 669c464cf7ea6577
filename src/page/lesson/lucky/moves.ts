import type { Group } from "../../../balance/certificate.js";
import type { Step } from "../../../balance/search.js";
import { inverse } from "../../../permutation/inverse.js";

/** Enough for any query: each piece at least doubles the range of the reply. */
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Positions that stand together both in the first query and in a later one. */
export interface Move {
  readonly from: number;
  readonly to: number;
  readonly size: number;
}

/** A set of positions whose fours a query counts. */
export interface Piece extends Move {
  readonly name: string;
  readonly fours: number;
  /** What each of its fours adds to the reply: how far it moved from the group that it was cut from. */
  readonly weight: number;
}

/** How one reply is taken apart: it is `baseline` plus each piece's fours times its weight. */
export interface Reckoning {
  /** The groups that moved whole. */
  readonly moves: readonly Move[];
  readonly pieces: readonly Piece[];
  /** What the reply would be if every four had stayed with the uncounted part of its group. */
  readonly baseline: number;
}

/** Compares the query of `step` with the `first`, given the groups that are known after its reply. */
export function reckon(
  first: { query: Int32Array; reply: number },
  step: Step,
  learnt: readonly Group[],
): Reckoning {
  const [was, is] = [inverse(first.query), inverse(step.query)];
  const moveOf = ({ positions }: Group): Move => ({
    from: was[positions[0]],
    to: is[positions[0]],
    size: positions.length,
  });
  const countedFrom = new Set(step.pieces.map(([position]) => was[position]));
  const parts = learnt
    .map((group) => ({ ...moveOf(group), fours: group.fours }))
    .sort((a, b) => a.from - b.from);
  const moves = parts.filter(({ from }) => !countedFrom.has(from));

  const pieces: Piece[] = [];
  let baseline = first.reply;
  for (const group of step.groups) {
    const source = moveOf(group);
    const within = parts.filter(({ from }) => from >= source.from && from < source.from + source.size);
    // A group's fours are reckoned to move with the part of it that is not being counted.
    const rest = within.find(({ from }) => !countedFrom.has(from)) ?? source;
    baseline += group.fours * distance(rest);
    for (const part of within.filter(({ from }) => countedFrom.has(from))) {
      pieces.push({ ...part, name: LETTERS[pieces.length], weight: distance(part) - distance(rest) });
    }
  }
  return { moves, pieces, baseline };
}

function distance({ from, to }: Move): number {
  return to - from;
}
