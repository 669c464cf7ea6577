import type { ComponentChild } from "preact";
import { power } from "../../../permutation/power.js";
import type { Dance } from "../../../problems/dance/read.js";
import type { Picture, Step } from "../lesson.js";
import { FloorView, type Scene } from "./floor-view.js";
import {
  answerSentence,
  impossibleSentence,
  ringsSentence,
  signalSentence,
  weaveSentence,
  whySentence,
} from "./sentences.js";
import { Mapping, Progress } from "./tables.js";
import { Trials } from "./trials.js";
import { weave } from "./weave.js";

/** Up to this many signals are all walked; of more, the first few and the last. */
const MOST_SIGNALS_WALKED = 12n;
const FIRST_SIGNALS = 4;

/** The rings; for each length, why and how they interleave; then the walk, or the rings left over. */
export function stepsOf(dance: Dance, arrows: Int32Array | undefined): Step[] {
  const { photograph, signals } = dance;
  const families = weave(dance);
  const stops = stopsFor(signals);
  const step = (sentence: string, scene: Scene, detail: Picture): Step => ({
    sentence,
    picture: (width): ComponentChild => (
      <>
        <FloorView families={families} stops={stops} scene={scene} width={width} />
        {detail(width)}
      </>
    ),
  });
  const given: Picture = (width) => (
    <Mapping rows={["Dancer", "ends on mark"]} images={photograph} width={width} />
  );
  const steps = [step(ringsSentence(dance, families), { woven: 0 }, given)];

  for (const [at, current] of families.entries()) {
    const detail: Picture = current.length === 1 ? given : () => <Trials tally={current} signals={signals} />;
    if (current.length > 1) steps.push(step(whySentence(current, signals), { woven: at, current }, detail));
    steps.push(step(weaveSentence(current, signals), { woven: at + 1, current }, detail));
  }

  const woven = families.length;
  if (!arrows) {
    const [current] = families.filter(({ leftOver }) => leftOver > 0);
    const trials: Picture = () => <Trials tally={current} signals={signals} />;
    return [...steps, step(impossibleSentence(current), { woven, current }, trials)];
  }
  const walk = stops.map((signal, stop) =>
    step(signalSentence(stops[stop - 1], signal, signals), { woven, stop }, (width) => (
      <Progress
        standing={power(arrows, signal)}
        photograph={photograph}
        over={signal === signals}
        width={width}
      />
    )),
  );
  const answer: Picture = (width) => (
    <Mapping rows={["Mark", "has arrow to"]} images={arrows} width={width} />
  );
  return [...steps, ...walk, step(answerSentence(signals), { woven, stop: stops.length - 1 }, answer)];
}

/** The signals after which the walk is shown, from 0 to the last. */
function stopsFor(signals: bigint): bigint[] {
  const before = signals <= MOST_SIGNALS_WALKED ? Number(signals) : FIRST_SIGNALS + 1;
  return [...Array.from({ length: before }, (_, signal) => BigInt(signal)), signals];
}
