import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Cases } from "../../../problems/problem.js";
import { clamp } from "../../common/drawing/geometry.js";
import type { Example } from "../lesson.js";
import type { Input } from "../opening.js";
import { beginning } from "../text.js";
import { RandomForm } from "./random-form.js";
import { TextBox } from "./text-box.js";

/** Typing must rest this long before the input is read, so that half a number raises no error. */
const TYPING_PAUSE_MS = 300;

interface Props {
  readonly input: Input;
  readonly error: string | undefined;
  readonly examples: readonly Example[];
  readonly loaded: Input | undefined;
  readonly cases: Cases;
  readonly randomSize: number;
  onChange(input: Input): void;
}

export function Editor({ input, error, examples, loaded, cases, randomSize, onChange }: Props): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState(input);
  const [chosen, setChosen] = useState<Example | Input | undefined>(loaded ?? examples[0]);
  // The height is settled once, so that the buttons below do not move from under the pointer.
  const [rows] = useState(() => clamp(beginning(input.text).split("\n").length, 3, 7));
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const commit = (next: Input): void => {
    clearTimeout(pause.current);
    onChange(next);
  };
  const type = (text: string): void => {
    const next = { text };
    setDraft(next);
    setChosen(undefined);
    clearTimeout(pause.current);
    pause.current = setTimeout(() => commit(next), TYPING_PAUSE_MS);
  };
  const load = (next: Input, source?: Example | Input): void => {
    setDraft(next);
    setChosen(source);
    commit(next);
  };
  return (
    <section class="editor">
      <label class="heading" for={id}>
        Input
      </label>
      <TextBox
        id={id}
        rows={rows}
        text={draft.text}
        cut={draft.wholeBytes !== undefined}
        faultId={error && `${id}-error`}
        onChange={type}
        onLeave={() => commit(draft)}
      />
      <p id={`${id}-error`} class="error" role="alert">
        {error}
      </p>
      <fieldset class="chips" aria-label="Examples">
        {loaded && (
          <button type="button" aria-pressed={chosen === loaded} onClick={() => load(loaded, loaded)}>
            {loaded.file}
          </button>
        )}
        {examples.map((example) => (
          <button
            key={example.name}
            type="button"
            aria-pressed={chosen === example}
            onClick={() => load({ text: example.text() }, example)}
          >
            {example.name}
          </button>
        ))}
      </fieldset>
      <RandomForm cases={cases} firstSize={randomSize} onMake={(text) => load({ text })} />
    </section>
  );
}
