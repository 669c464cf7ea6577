import { sourceOf } from "../../../base/bytes.js";
import { identity } from "../../../base/identity.js";
import { formatThousands } from "../../../base/quote.js";
import { Random } from "../../../base/random.js";
import { checkLucky } from "../../../problems/lucky/check.js";
import { readHidden } from "../../../problems/lucky/read.js";
import { MOST_FOURS } from "../../../problems/lucky/statement.js";
import type { Lesson, Picture, Step, Subject } from "../lesson.js";
import { balances, lowest } from "./balances.js";
import { type Dialogue, holdDialogue } from "./dialogue.js";
import { lineOf, sevensFirst, testFileOf } from "./judge.js";
import { Practice } from "./practice.js";
import { closingSentence, openingSentence, querySentence } from "./sentences.js";
import { AnswerView, CertificateView, ExchangeView, OpeningView, ShuffleView } from "./views.js";

function shuffled(n: number, seed: number): string {
  return testFileOf(new Random(seed).shuffle(sevensFirst(n)));
}

export const lucky: Subject = {
  examples: [
    { name: "n = 10", text: () => shuffled(10, 4) },
    { name: "n = 200", text: () => shuffled(200, 1) },
    { name: "n = 10,000", text: () => shuffled(MOST_FOURS, 1) },
    { name: "Sevens first", text: () => testFileOf(sevensFirst(12)) },
  ],
  randomSize: 12,
  teach(input: Uint8Array): Lesson {
    const hidden = readHidden(sourceOf(input));
    const n = hidden.length / 2;
    const opening: Picture = (width) => <OpeningView hidden={hidden} width={width} />;
    const markAnswer = (answer: Uint8Array): Picture => {
      const finding = checkLucky(input, answer);
      return (width) => <AnswerView hidden={hidden} finding={finding} width={width} />;
    };
    if (n > MOST_FOURS) {
      const sentence = `With n = ${formatThousands(n)} the dialogue is too long to draw, for the page follows it up to n = ${formatThousands(MOST_FOURS)}.`;
      return { steps: [{ sentence, picture: opening }], markAnswer };
    }
    const dialogue = holdDialogue(input, n);
    const sentence = openingSentence(n, lowest(balances(hidden, identity(2 * n))));
    return {
      steps: [{ sentence, picture: opening }, ...stepsOf(hidden, dialogue)],
      answer: () => lineOf("!", dialogue.order),
      markAnswer,
    };
  },
  practice: { name: "Ask the queries", View: Practice },
};

function stepsOf(hidden: Uint8Array, dialogue: Dialogue): Step[] {
  return [
    ...dialogue.exchanges.map(
      (exchange, index): Step => ({
        sentence: querySentence(index + 1, exchange.reply, exchange.pieces),
        picture: (width) =>
          index === 0 ? (
            <ShuffleView hidden={hidden} exchange={exchange} width={width} />
          ) : (
            <ExchangeView hidden={hidden} dialogue={dialogue} index={index} width={width} />
          ),
      }),
    ),
    {
      sentence: closingSentence(dialogue),
      picture: (width) => <CertificateView hidden={hidden} dialogue={dialogue} width={width} />,
    },
  ];
}
