// Decides from the definition whether arrows exist. The solver's formula for the least number of
// cycles to merge is not used: every number is tried, and a subset sum finds those that add up.
import { gcd } from "../../base/gcd.js";
import { leadersByLength, linkRing } from "./rings.js";

/** The photograph's `count` cycles of one `length`, which no arrows can make. */
export interface Obstacle {
  readonly length: number;
  readonly count: number;
}

/** Whether K signals break a ring of `parts` × `length` arrows into `parts` cycles. */
function breaksInto(parts: number, length: number, signals: bigint): boolean {
  const ringLength = parts * length;
  return gcd(ringLength, Number(signals % BigInt(ringLength))) === parts;
}

/**
 * For each number of cycles up to `count` that whole rings can make, how many the last ring makes; else 0.
 * A ring that smaller ones can stand in for is skipped, which leaves the time linear.
 */
function lastRingParts({ length, count }: Obstacle, signals: bigint): Int32Array {
  const last = new Int32Array(count + 1);
  for (let parts = 1; parts <= count && last[count] === 0; parts++) {
    if (last[parts] !== 0 || !breaksInto(parts, length, signals)) continue;
    for (let total = parts; total <= count; total++) {
      if (total === parts || last[total - parts] !== 0) last[total] = parts;
    }
  }
  return last;
}

/** Lays the cycles of `leaders` round one ring, so that each mark is `steps` places before its image. */
function weave(photograph: Int32Array, leaders: Int32Array, ring: Int32Array, steps: number): Int32Array {
  leaders.forEach((leader, first) => {
    let mark = leader;
    let place = first;
    do {
      ring[place] = mark;
      place = (place + steps) % ring.length;
      mark = photograph[mark];
    } while (mark !== leader);
  });
  return ring;
}

/** Arrows that fit the photograph, or what rules them out. O(n). */
export function referenceRoot(photograph: Int32Array, signals: bigint): Int32Array | Obstacle {
  const arrows = new Int32Array(photograph.length);
  const room = new Int32Array(photograph.length);
  for (const [length, leaders] of leadersByLength(photograph)) {
    const cycles = { length, count: leaders.length };
    const last = lastRingParts(cycles, signals);
    if (last[cycles.count] === 0) return cycles;
    for (let left = leaders.length; left > 0; left -= last[left]) {
      const parts = last[left];
      const ring = room.subarray(0, parts * length);
      const steps = Number(signals % BigInt(ring.length));
      linkRing(arrows, weave(photograph, leaders.subarray(left - parts, left), ring, steps));
    }
  }
  return arrows;
}
