// On shuffled marks, a union-find without ranks stays shallow, and a walk to a cycle's least mark stays
// short. Only cycles numbered in order, one way or the other, show their worst case.
import { identity } from "../../base/identity.js";
import { type CycleType, photographOf } from "./cycle-type.js";
import { leadersByLength } from "./rings.js";
import type { DanceTest } from "./write.js";

function onMarks({ signals, photograph }: DanceTest, marks: Int32Array): DanceTest {
  const type: CycleType = leadersByLength(photograph).map(([length, leaders]) => [length, leaders.length]);
  return { signals, photograph: photographOf(type, marks) };
}

/** The same cycles, each on rising marks: 1, 2, 3 and on. */
export function natural(test: DanceTest): DanceTest {
  return onMarks(test, identity(test.photograph.length));
}

/** The same cycles, each on falling marks. */
export function reversed(test: DanceTest): DanceTest {
  return onMarks(test, identity(test.photograph.length).reverse());
}
