import { type Group, sevensOf } from "./certificate.js";

/**
 * A group that stood in one piece in the first query, from the place `start` on. Moving it, whole, by d
 * places changes the reply by d for each of its fours, wherever in it they are.
 */
export interface Stretch extends Group {
  readonly start: number;
}

export function sizeOf(stretch: Stretch): number {
  return stretch.positions.length;
}

/** Cuts pieces of the given sizes off the end of `source`, and returns what is left, then the pieces. */
export function cut(source: Stretch, sizes: readonly number[], fours: readonly number[]): Stretch[] {
  const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
  const allFours = [source.fours - sum(fours), ...fours];
  let end = 0;
  return [sizeOf(source) - sum(sizes), ...sizes].map((size, index) => {
    const begin = end;
    end += size;
    return {
      positions: source.positions.subarray(begin, end),
      fours: allFours[index],
      start: source.start + begin,
    };
  });
}

/** The positions of `groups`, one group after another, in a new array. */
export function join(groups: readonly Group[]): Int32Array {
  const joined = new Int32Array(groups.reduce((total, group) => total + group.positions.length, 0));
  let place = 0;
  for (const { positions } of groups) {
    joined.set(positions, place);
    place += positions.length;
  }
  return joined;
}

/**
 * Whether some string has these counts and gives `firstReply` to the first query. The counts fix the
 * inversions between stretches, and one stretch can hide any number from 0 to its fours × sevens.
 */
export function isPossible(stretches: readonly Stretch[], firstReply: number): boolean {
  let sevensBefore = 0;
  let between = 0;
  let within = 0;
  for (const stretch of stretches) {
    if (stretch.fours < 0 || sevensOf(stretch) < 0) return false;
    between += sevensBefore * stretch.fours;
    within += sevensOf(stretch) * stretch.fours;
    sevensBefore += sevensOf(stretch);
  }
  return firstReply >= between && firstReply <= between + within;
}
