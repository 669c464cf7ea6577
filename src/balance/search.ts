import { describe } from "../base/describe.js";
import { identity } from "../base/identity.js";
import { InputError } from "../base/input-error.js";
import { formatThousands } from "../base/quote.js";
import { Random } from "../base/random.js";
import { type Group, lineUp, shortfall } from "./certificate.js";
import { countFours, planProbe } from "./probe.js";
import { wishes } from "./strategy.js";
import { cut, isPossible, join, type Stretch, sizeOf } from "./stretch.js";

/** A balanced order, and the proof that it is. */
export interface Balanced {
  /** The 2n positions, from 0. No prefix of them holds more sevens than fours. */
  readonly order: Int32Array;
  readonly queryCount: number;
  /** `order` cut into groups, each with no more sevens than the surplus of fours before it. */
  readonly groups: readonly Group[];
}

/** One query, with what led to it. */
export interface Step {
  /** A permutation of the 2n positions, in an array of its own. */
  readonly query: Int32Array;
  /** What is known before the reply: every position is in one group. In the order of the first query. */
  readonly groups: readonly Group[];
  /** The sets of positions whose fours the reply will tell. None in the first query, the yardstick. */
  readonly pieces: readonly Int32Array[];
}

function checkedReply(reply: number, n: number, queryCount: number): number {
  if (Number.isInteger(reply) && reply >= 0 && reply <= n * n) return reply;
  throw new InputError(
    `expected a whole number from 0 to ${formatThousands(n * n)} in reply to query ${queryCount}, found ${describe(reply)}`,
  );
}

function contradiction(reply: number, queryCount: number): InputError {
  return new InputError(
    `no string gives the earlier replies and also ${reply} in reply to query ${queryCount}`,
  );
}

/** Asks until the counts line up into a certificate. Throws at the first reply that no string could give. */
export function* search(n: number, seed = 0): Generator<Step, Balanced, number> {
  // After a shuffle, blocks differ by chance, and the richer ones can lead the way for the larger.
  const whole: Stretch = { positions: new Random(seed).shuffle(identity(2 * n)), fours: n, start: 0 };
  let stretches = [whole];
  let queryCount = 1;
  const firstReply = checkedReply(yield { query: join(stretches), groups: stretches, pieces: [] }, n, 1);

  const strategy = wishes(whole);
  while (shortfall(lineUp(stretches)) > 0) {
    const { done, value: wish } = strategy.next(stretches);
    if (done) throw new Error("the strategy ended without a certificate");
    const probe = planProbe(stretches, 2 * n, wish);
    const pieces = probe.pieces.map((piece) => piece.positions);
    const step = { query: join(probe.layout), groups: stretches, pieces };
    const reply = checkedReply(yield step, n, ++queryCount);
    const fours = countFours(probe, reply - firstReply);
    if (!fours) throw contradiction(reply, queryCount);
    const parts = cut(wish.source, probe.pieces.map(sizeOf), fours);
    stretches = stretches.flatMap((stretch) => (stretch === wish.source ? parts : [stretch]));
    if (!isPossible(stretches, firstReply)) throw contradiction(reply, queryCount);
  }

  const groups = lineUp(stretches).map(({ positions, fours }) => ({ positions: positions.slice(), fours }));
  return { order: join(groups), queryCount, groups };
}
