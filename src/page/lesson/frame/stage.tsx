import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { InputError } from "../../../base/input-error.js";
import { describeError } from "../../../formats/text/describe-error.js";
import type { Finding, Problem } from "../../../problems/problem.js";
import { Canvas } from "../../common/drawing/canvas.js";
import type { Lesson, Picture } from "../lesson.js";
import { AnswerForm } from "./answer-form.js";
import { Player } from "./player.js";
import type { Reading } from "./read-input.js";
import { Verdict } from "./verdict.js";

interface Props {
  readonly problem: Problem;
  readonly reading: Reading;
  readonly visible: boolean;
}

/** Where the reader is in one reading: at a step, or looking at the verdict on an answer. */
interface Place {
  readonly reading: Reading;
  readonly step: number;
  readonly marked?: Marked;
}

interface Marked {
  readonly finding: Finding;
  readonly picture: Picture | undefined;
}

/** The player, the picture and the box for the reader's answer. */
export function Stage({ problem, reading, visible }: Props): JSX.Element {
  const card = useRef<HTMLElement>(null);

  const [place, setPlace] = useState<Place>({ reading, step: 0 });
  // A new input starts from its first step.
  const { step, marked } = place.reading === reading ? place : { step: 0, marked: undefined };
  useLayoutEffect(() => {
    if (marked) card.current?.querySelector(".caption")?.scrollIntoView({ block: "nearest" });
  }, [marked]);

  const taught = reading.kind === "lesson" ? reading : undefined;
  const steps = taught?.lesson.steps ?? [];
  const leaveVerdict = (): void => {
    setPlace({ reading, step });
    // The button that has the focus is about to go.
    card.current?.querySelector("input")?.focus();
  };
  return (
    <section class="card" ref={card}>
      {reading.kind === "lesson" ? (
        <>
          <Player
            resetKey={marked ?? reading}
            step={step}
            stepCount={steps.length}
            active={visible}
            onStep={(next) => setPlace({ reading, step: next })}
          />
          <div class="caption" role="status">
            {marked ? <Verdict finding={marked.finding} /> : <p class="sentence">{steps[step].sentence}</p>}
          </div>
          <Canvas picture={marked?.picture ?? steps[step].picture} />
        </>
      ) : (
        <p class="empty">
          {reading.kind === "bad" ? "Mend the input, and its picture comes back." : reading.message}
        </p>
      )}
      {/* Hidden and not removed, so that a slip in the input does not cost the reader an answer. */}
      <div hidden={!taught}>
        <AnswerForm
          sample={problem.statement.samples[0]?.output}
          solverAnswer={taught?.lesson.answer}
          onBack={marked && leaveVerdict}
          onCheck={(text) =>
            setPlace({ reading, step, marked: taught && mark(problem, taught.lesson, taught.bytes, text) })
          }
        />
      </div>
    </section>
  );
}

function mark(problem: Problem, lesson: Lesson, input: Uint8Array, text: string): Marked {
  const answer = new TextEncoder().encode(text);
  try {
    return { finding: problem.check(input, answer), picture: lesson.markAnswer?.(answer) };
  } catch (error) {
    // The checker refuses an input that has no right answer, and the last step shows why there is none.
    if (!(error instanceof InputError)) throw error;
    return {
      finding: { accepted: false, message: describeError(error) },
      picture: lesson.steps.at(-1)?.picture,
    };
  }
}
