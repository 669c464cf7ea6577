// What the page shows before it has a graph.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Source } from "../opening.js";
import { useWords } from "../words/catalogue.js";

interface ButtonProps {
  readonly label: string;
  readonly isPrimary?: boolean;
  onFile(file: File): void;
}

export function FileButton({ label, isPrimary, onFile }: ButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const file = field.files?.[0];
    // So that the same file can be chosen again, once it is mended.
    field.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" class={isPrimary ? "primary" : undefined} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input type="file" ref={input} hidden onChange={take} />
    </>
  );
}

interface WelcomeProps {
  /** The file whose reading was cancelled. */
  readonly cancelled: Source | undefined;
  onResume(): void;
  onFile(file: File): void;
}

export function Welcome({ cancelled, onResume, onFile }: WelcomeProps): JSX.Element {
  const { open, standardInput } = useWords();
  const examples = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  return (
    <section class="card narrow welcome">
      <div class="drop">
        <h2>{open.title}</h2>
        <p>{open.promise}</p>
        <div class="buttons">
          <FileButton label={open.choose} isPrimary onFile={onFile} />
          {cancelled && (
            <button type="button" onClick={onResume}>
              {open.again(cancelled.name || standardInput)}
            </button>
          )}
        </div>
        <p class="note">{open.formats}</p>
        <p class="note">{open.privacy}</p>
      </div>
      <h3 class="heading">{open.examples}</h3>
      <div class="examples">
        {examples.map((name) => (
          <button key={name} type="button" onClick={() => onFile(new File([EXAMPLES[name]], name))}>
            {open.example[name]} <span class="note">{name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

interface WaitingProps {
  readonly name: string;
  readonly share: number | undefined;
  onCancel(): void;
}

export function Waiting({ name, share = 1, onCancel }: WaitingProps): JSX.Element {
  const { open, standardInput } = useWords();
  const label = open.reading(name || standardInput);
  return (
    <section class="card narrow waiting">
      <p role="status">{label}</p>
      {/* Most readers take all the bytes first, and then work for a time that is not known. */}
      {share < 0.95 ? (
        <progress key="known" aria-label={label} value={share} />
      ) : (
        <progress aria-label={label} />
      )}
      <button type="button" onClick={onCancel}>
        {open.cancel}
      </button>
    </section>
  );
}
