import { sourceOf } from "../../../base/bytes.js";
import { formatThousands } from "../../../base/quote.js";
import { type Adjacency, countNodes } from "../../../graph/internal/adjacency.js";
import { firstCycle } from "../../../graph/internal/cycles.js";
import { depths } from "../../../graph/internal/depths.js";
import { stableOrder } from "../../../graph/internal/stable-order.js";
import { checkGenealogy } from "../../../problems/genealogy/check.js";
import { readFamily } from "../../../problems/genealogy/read.js";
import { Facts } from "../../common/drawing/facts.js";
import type { Lesson, Picture, Step, Subject } from "../lesson.js";
import { listed, numbered } from "../text.js";
import { AnswerView } from "./answer-view.js";
import { layOut } from "./layout.js";
import { meetingOf } from "./meeting.js";
import { MeetingView } from "./meeting-view.js";
import { closingSentence, cycleSentence, openingSentence, turnSentence } from "./sentences.js";

const MOST_MEMBERS_DRAWN = 200;

export const genealogy: Subject = {
  examples: [
    {
      name: "Two houses",
      text: () => councilOf([[9, 4], [], [7, 1], [], [10], [1, 8], [9, 11], [4, 10], [2], [], [2], [5, 8]]),
    },
    { name: "One line", text: () => councilOf([[5], [], [1], [3], [2]]) },
    { name: "A cycle", text: () => councilOf([[3, 2], [4], [5, 7], [6, 8], [], [2], [], []]) },
  ],
  randomSize: 10,
  teach(input: Uint8Array): Lesson {
    const family = readFamily(sourceOf(input));
    const order = stableOrder(family);
    const cycle = order.length < countNodes(family) ? (firstCycle(family) ?? []) : [];
    const answer = cycle.length > 0 ? undefined : (): string => numbered(order).join(" ");
    if (countNodes(family) > MOST_MEMBERS_DRAWN) return { steps: [summary(family, order, cycle)], answer };

    const meeting = meetingOf(family, order);
    const layout = layOut(family, cycle);
    const sentences = [
      openingSentence(meeting),
      ...Array.from(order, (_, at) => turnSentence(meeting, at + 1)),
      cycle.length > 0 ? cycleSentence(cycle) : closingSentence(order.length),
    ];
    return {
      steps: sentences.map((sentence, turn) => ({
        sentence,
        picture: (width) => (
          <MeetingView meeting={meeting} layout={layout} cycle={cycle} turn={turn} width={width} />
        ),
      })),
      answer,
      markAnswer(output: Uint8Array): Picture | undefined {
        const finding = checkGenealogy(input, output);
        if (finding.kind === "malformed") return undefined;
        return (width) => <AnswerView family={family} layout={layout} finding={finding} width={width} />;
      },
    };
  },
};

/** The input in which member i has the i-th of these lists as children. */
function councilOf(children: readonly (readonly number[])[]): string {
  return `${children.length}\n${children.map((list) => `${[...list, 0].join(" ")}\n`).join("")}`;
}

function summary(family: Adjacency, order: Int32Array, cycle: readonly number[]): Step {
  const sizes = {
    Members: formatThousands(countNodes(family)),
    "Parent–child links": formatThousands(family.targets.length),
  };
  if (cycle.length > 0) {
    const facts = {
      ...sizes,
      "Can speak": formatThousands(order.length),
      "On the cycle": formatThousands(cycle.length),
    };
    return { sentence: cycleSentence(cycle), picture: () => <Facts facts={facts} /> };
  }
  const deepest = depths(family, order).reduce((most, depth) => Math.max(most, depth));
  const facts = {
    ...sizes,
    Generations: formatThousands(deepest + 1),
    "First to speak": listed(numbered(order.subarray(0, 6))),
  };
  return {
    sentence: `An order exists, but past ${MOST_MEMBERS_DRAWN} members the family is too large to draw.`,
    picture: () => <Facts facts={facts} />,
  };
}
