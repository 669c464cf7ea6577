import { power } from "../../permutation/power.js";
import type { Exchange } from "./dialogue.js";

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

export function reckon(first: Exchange, exchange: Exchange): Reckoning {
  const [was, is] = [power(first.query, -1), power(exchange.query, -1)];
  const shift = (position: number): number => is[position] - was[position];
  const moveOf = ({ 0: position, length }: Int32Array): Move => ({
    from: was[position],
    to: is[position],
    size: length,
  });
  const counted = new Set(exchange.pieces.map(([position]) => position));
  const whole = exchange.learnt.filter(({ positions }) => !counted.has(positions[0]));

  // A group's fours are reckoned to move with the part of it that is not being counted.
  const groupShift = new Int32Array(was.length);
  let baseline = first.reply;
  for (const { positions, fours } of exchange.groups) {
    const rest = whole.find((part) => positions.includes(part.positions[0])) ?? { positions };
    const distance = shift(rest.positions[0]);
    for (const position of positions) groupShift[position] = distance;
    baseline += fours * distance;
  }
  const pieces = exchange.learnt
    .filter(({ positions }) => counted.has(positions[0]))
    .map(({ positions, fours }) => ({
      ...moveOf(positions),
      fours,
      weight: shift(positions[0]) - groupShift[positions[0]],
    }))
    .sort((a, b) => a.from - b.from)
    .map((piece, at) => ({ ...piece, name: String.fromCharCode(65 + at) }));
  return {
    moves: whole.map(({ positions }) => moveOf(positions)),
    pieces,
    baseline,
  };
}
