import { counted, formatThousands } from "../../../base/quote.js";
import type { Dance } from "../../../problems/dance/read.js";
import { brief, many } from "../text.js";
import type { Tally } from "./weave.js";

export function ringsSentence({ signals }: Dance, tallies: readonly Tally[]): string {
  const rings = tallies.reduce((sum, { count }) => sum + count, 0);
  const links = `Link each dancer’s first mark to the one reached after K = ${many(signals, "signal")}`;
  return `${links}, and the marks fall into ${counted(rings, "ring")}.`;
}

export function whySentence({ length, needed }: Tally, signals: bigint): string {
  const ring = `A ring of ${length} arrows`;
  if (needed === 1n) {
    return `${ring} stays whole under ${many(signals, "signal")}, as ${length} and K share no factor, so each ring of ${length} can stand alone.`;
  }
  return `${ring} would fall apart under ${many(signals, "signal")}, so rings of ${length} must come from a longer one, ${brief(needed)} at a time.`;
}

export function weaveSentence({ length, count, needed, leftOver }: Tally, signals: bigint): string {
  if (length === 1)
    return "A dancer who ends where they began can stay put, on an arrow that leads back to its own mark.";
  const groups = (count - leftOver) / Number(needed);
  const spacing = `each dancer’s last mark lies ${many(signals, "arrow")} ahead of the first`;
  if (needed === 1n)
    return `Seat the marks of ${count === 1 ? "the" : "each"} ring of ${length} so that ${spacing}.`;
  if (groups === 0)
    return `With only ${counted(count, "ring")} of ${length}, no group of ${brief(needed)} can be made.`;
  const result = `${groups === 1 ? "one ring" : `${groups} rings`} of ${Number(needed) * length}`;
  const woven = `${count - leftOver} rings of ${length} interleave into ${result}`;
  return leftOver > 0
    ? `Here ${woven}, which leaves ${leftOver} over.`
    : `The ${woven}, in which ${spacing}.`;
}

export function impossibleSentence({ length, count, needed }: Tally): string {
  const found = `${count === 1 ? "is" : "are"} ${formatThousands(count)}`;
  return `The answer is Impossible: whatever the arrows, rings of ${formatThousands(length)} come ${brief(needed)} at a time, and here there ${found}.`;
}

/** What happens on the way from the signal `before` to `signal`. */
export function signalSentence(before: bigint | undefined, signal: bigint, signals: bigint): string {
  if (before === undefined)
    return "The arrows are painted, and each dancer starts on the mark with their own number.";
  if (signal - before > 1n) {
    return `Whole laps change nothing, so skip to signal ${brief(signal)}, by moving each ring on by what is left after its laps.`;
  }
  return `At signal ${signal} of ${brief(signals)}, everyone follows one arrow.`;
}

export function answerSentence(signals: bigint): string {
  return `After ${many(signals, "signal")} everyone stands as in the photograph, so these arrows are an answer.`;
}
