// The judge's own arithmetic on permutations. It shares nothing with the engine that it judges.
import { IntList } from "../../base/int-list.js";

/** The cycles of a permutation by their length, each given by its least item. O(n). */
export function leadersByLength(permutation: Int32Array): [length: number, leaders: Int32Array][] {
  const leaders = new Map<number, IntList>();
  const seen = new Uint8Array(permutation.length);
  for (let leader = 0; leader < permutation.length; leader++) {
    let length = 0;
    for (let item = leader; !seen[item]; item = permutation[item], length++) seen[item] = 1;
    if (length === 0) continue;
    if (!leaders.has(length)) leaders.set(length, new IntList());
    leaders.get(length)?.push(leader);
  }
  return Array.from(leaders, ([length, list]) => [length, list.view()]);
}

/** Fills `ring`, which is as long as the cycle of `leader`, with that cycle's items in order. */
export function traceRing(permutation: Int32Array, leader: number, ring: Int32Array): Int32Array {
  for (let place = 0, item = leader; place < ring.length; place++, item = permutation[item])
    ring[place] = item;
  return ring;
}

/** Makes `permutation` send each item of `ring` to the one `steps` places on, for steps ≤ its length. */
export function linkRing(permutation: Int32Array, ring: Int32Array, steps = 1): void {
  for (let place = 0; place < ring.length; place++) {
    const ahead = place + steps;
    permutation[ring[place]] = ring[ahead < ring.length ? ahead : ahead - ring.length];
  }
}

/** The mark of each dancer after all the signals. O(n), and one division of K for each cycle length. */
export function danceOut(arrows: Int32Array, signals: bigint): Int32Array {
  const landings = new Int32Array(arrows.length);
  for (const [length, leaders] of leadersByLength(arrows)) {
    const steps = Number(signals % BigInt(length));
    const ring = new Int32Array(length);
    for (const leader of leaders) linkRing(landings, traceRing(arrows, leader, ring), steps);
  }
  return landings;
}
