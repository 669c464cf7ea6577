import type { JSX } from "preact";
import { formatThousands } from "../../../base/quote.js";
import { beginning } from "../text.js";

/** A browser lays out all of an editable text at each change, which holds up the tab when it is long. */
const LONGEST_EDITABLE = 200_000;

interface Props {
  readonly id: string;
  readonly text: string;
  readonly rows: number;
  /** Whether `text` is only the beginning of something longer. */
  readonly cut?: boolean;
  readonly placeholder?: string;
  /** The id of the message that says what is wrong with the text, if anything is. */
  readonly faultId?: string;
  onChange(text: string): void;
  onLeave?(): void;
}

/** A text area that takes a text of any length, and shows only the beginning of a very long one. */
export function TextBox({
  id,
  text,
  rows,
  cut,
  placeholder,
  faultId,
  onChange,
  onLeave,
}: Props): JSX.Element {
  const locked = cut || text.length > LONGEST_EDITABLE;
  const clear = (): void => {
    onChange("");
    document.getElementById(id)?.focus();
  };
  return (
    <>
      <textarea
        id={id}
        rows={rows}
        value={locked ? beginning(text) : text}
        readOnly={locked}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={faultId !== undefined}
        aria-describedby={faultId}
        onInput={(event) => onChange(event.currentTarget.value)}
        onBlur={onLeave}
        onPaste={(event) => {
          const pasted = event.clipboardData?.getData("text") ?? "";
          if (pasted.length <= LONGEST_EDITABLE) return;
          event.preventDefault();
          const { selectionStart, selectionEnd } = event.currentTarget;
          onChange(locked ? pasted : text.slice(0, selectionStart) + pasted + text.slice(selectionEnd));
        }}
      />
      {locked && (
        <p class="note locked">
          Only the beginning is shown: past {formatThousands(LONGEST_EDITABLE)} characters a text cannot be
          edited here.
          <button type="button" onClick={clear}>
            Clear
          </button>
        </p>
      )}
    </>
  );
}
