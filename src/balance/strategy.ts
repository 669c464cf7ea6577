// What to count next. First the whole string is cut into blocks, with smaller pieces for the ends of the
// line-up; that does not depend on the replies. Then two blocks are read character by character, after
// which a certificate must exist. docs/problems.md has the proof and the bound.
import { isRich, sevensOf } from "./certificate.js";
import type { Wish } from "./probe.js";
import { type Stretch, sizeOf } from "./stretch.js";

/** Larger blocks save queries on most strings, and cost more on the worst. */
const BLOCK_PER_ROOT = 2.85;

/** Yields each wish, and is sent all the stretches, in the order of the first query, once it is counted. */
type Wishes<Result> = Generator<Wish, Result, readonly Stretch[]>;

/** The most characters in any stretch once the string is cut up. */
export function blockSize(length: number): number {
  return Math.ceil(BLOCK_PER_ROOT * Math.sqrt(length));
}

/**
 * Cuts pieces off the end of the string until no stretch is longer than a block. Beside a block, a query
 * has room for two pieces whose sizes multiply to the string's length. One shrinks from its square root
 * to nothing while the other grows, which gives the line-up steps of every size.
 */
export function* cutIntoBlocks(whole: Stretch): Wishes<readonly Stretch[]> {
  const block = blockSize(sizeOf(whole));
  let stretches: readonly Stretch[] = [whole];
  for (let source = whole; sizeOf(source) > block; source = stretches[0]) {
    const small = Math.ceil(sizeOf(source) / Math.sqrt(sizeOf(whole)));
    // A weight of 1 takes a gap of one counted character, so that comes before all else.
    stretches = yield { source, first: [small, block], last: source === whole ? 1 : block };
  }
  return stretches;
}

function most(stretches: readonly Stretch[], measure: (stretch: Stretch) => number): Stretch[] {
  return [...stretches].sort((a, b) => measure(b) - measure(a)).slice(0, 1);
}

/**
 * Reads the rich block with the most sevens and the poor block with the most fours. The first holds enough
 * fours to lead every rich block, and the second enough sevens to follow every poor one.
 */
function* readWorstBlocks(stretches: readonly Stretch[]): Wishes<void> {
  const rich = stretches.filter(isRich);
  const poor = stretches.filter((stretch) => !isRich(stretch));
  for (let source of [...most(rich, sevensOf), ...most(poor, (stretch) => stretch.fours)]) {
    const { start } = source;
    while (source.fours > 0 && sevensOf(source) > 0) {
      const counted = yield { source, first: [], last: 1 };
      [source] = counted.filter((stretch) => stretch.start === start);
    }
  }
}

/** Every wish, in order. The caller stops as soon as it has a certificate; at the end it surely has. */
export function* wishes(whole: Stretch): Wishes<void> {
  yield* readWorstBlocks(yield* cutIntoBlocks(whole));
}
