import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { TextBox } from "./text-box.js";

interface Props {
  /** An answer to some other input, which shows the form. */
  readonly sample: string | undefined;
  readonly solverAnswer: (() => string) | undefined;
  /** Present while a verdict is on show. */
  readonly onBack: (() => void) | undefined;
  onCheck(answer: string): void;
}

/** The box for the reader's answer. */
export function AnswerForm({ sample, solverAnswer, onBack, onCheck }: Props): JSX.Element {
  const id = useId();
  const [answer, setAnswer] = useState("");
  const check = (text: string): void => {
    setAnswer(text);
    onCheck(text);
  };
  return (
    <div class="answer">
      <label class="heading" for={id}>
        Your answer
      </label>
      <TextBox
        id={id}
        rows={1}
        text={answer}
        placeholder={sample && `In the form ${sample.trim()}`}
        onChange={setAnswer}
      />
      <div class="buttons">
        <button type="button" class="primary" onClick={() => check(answer)}>
          Check
        </button>
        {solverAnswer && (
          <button type="button" onClick={() => check(solverAnswer())}>
            Use the solver’s
          </button>
        )}
        {onBack && (
          <button type="button" onClick={onBack}>
            Back to the steps
          </button>
        )}
      </div>
    </div>
  );
}
