import { sourceOf } from "../../../base/bytes.js";
import { counted } from "../../../base/quote.js";
import { root } from "../../../permutation/roots/root.js";
import { checkDance } from "../../../problems/dance/check.js";
import { type Dance, readDance } from "../../../problems/dance/read.js";
import type { Lesson, Picture, Step, Subject } from "../lesson.js";
import { numbered } from "../text.js";
import { AnswerView } from "./answer-view.js";
import { impossibleSentence } from "./sentences.js";
import { stepsOf } from "./steps.js";
import { TallyTable } from "./tables.js";
import { tallies } from "./weave.js";

const MOST_DANCERS_DRAWN = 200;

export const dance: Subject = {
  examples: [
    { name: "Two lengths", text: () => "13 2\n4 9 8 6 12 10 11 7 5 1 13 2 3\n" },
    { name: "More than the gcd", text: () => "8 4\n2 1 4 3 6 5 8 7\n" },
    { name: "Impossible", text: () => "9 2\n2 1 4 3 6 5 8 9 7\n" },
    { name: "A billion signals", text: () => "10 1000000000\n2 3 1 5 6 7 8 9 10 4\n" },
  ],
  randomSize: 12,
  teach(input: Uint8Array): Lesson {
    const given = readDance(sourceOf(input));
    const arrows = root(given.photograph, given.signals);
    const answer = (): string => (arrows ? numbered(arrows).join(" ") : "Impossible");
    if (given.photograph.length > MOST_DANCERS_DRAWN) return { steps: [summary(given)], answer };
    const steps = stepsOf(given, arrows);
    const markAnswer = (output: Uint8Array): Picture | undefined => {
      const finding = checkDance(input, output);
      if ("arrows" in finding)
        return (width) => <AnswerView dance={given} arrows={finding.arrows} width={width} />;
      // The last step shows either arrows that fit or the rings that rule them out.
      return finding.kind === "malformed" ? undefined : steps[steps.length - 1].picture;
    };
    return { steps, answer, markAnswer };
  },
};

function summary(given: Dance): Step {
  const all = tallies(given);
  const short = all.find(({ leftOver }) => leftOver > 0);
  const dancers = counted(given.photograph.length, "dancer");
  return {
    sentence: short
      ? impossibleSentence(short)
      : "Arrows exist, for the rings of every length share out into whole groups.",
    picture: () => (
      <>
        <TallyTable tallies={all} />
        <p class="note detail">{dancers} are too many to draw, so their rings are counted instead.</p>
      </>
    ),
  };
}
