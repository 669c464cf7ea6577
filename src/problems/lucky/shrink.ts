import { sourceOf } from "../../base/bytes.js";
import { simplerTests, smallerValues } from "../common/shrinking.js";
import { readHidden } from "./read.js";
import { formatHidden } from "./write.js";

/** Up to this n, changes to single digits are few enough to try them all. */
const LARGEST_FINE_SIZE = 12;

/** Keeps the i-th four and the i-th seven for each i that `survives`, so the two stay equal in number. */
function keeping(hidden: Uint8Array, survives: (rank: number) => boolean): Uint8Array {
  let fours = 0;
  let sevens = 0;
  return hidden.filter((digit) => survives(digit === 4 ? fours++ : sevens++));
}

function* fineChanges(hidden: Uint8Array): Iterable<Uint8Array> {
  for (let place = 1; place < hidden.length; place++) {
    if (hidden[place - 1] === hidden[place]) continue;
    if (hidden.length > 2) yield hidden.filter((_, other) => other !== place - 1 && other !== place);
    yield hidden.with(place - 1, hidden[place]).with(place, hidden[place - 1]);
  }
}

function* neighbours(hidden: Uint8Array): Iterable<Uint8Array> {
  const size = hidden.length / 2;
  for (const kept of smallerValues(size, 1)) {
    yield keeping(hidden, (rank) => rank < kept);
    yield keeping(hidden, (rank) => rank >= size - kept);
    // Evenly spread ranks, which keeps the outline of the string.
    yield keeping(hidden, (rank) => (rank * kept) % size < kept);
  }
  yield hidden.toSorted();
  yield hidden.toSorted().reverse();
  if (size <= LARGEST_FINE_SIZE) yield* fineChanges(hidden);
}

/** Of two strings of one length, the one with fewer runs is easier to follow. */
function weigh(hidden: Uint8Array): number[] {
  const runs = hidden.filter((digit, place) => digit !== hidden[place - 1]).length;
  return [hidden.length, runs, ...hidden];
}

export function shrink(test: string): Iterable<string> {
  const parse = (text: string): Uint8Array => readHidden(sourceOf(text));
  return simplerTests(test, { parse, format: formatHidden, neighbours, weigh });
}
