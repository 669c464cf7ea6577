import { useState } from "preact/hooks";

/** What a text box holds, and what buttons have put out of it. */
export interface Draft<Value> {
  readonly value: Value;
  readonly canUndo: boolean;
  /** Whether the reader has typed since the value was last replaced. */
  readonly typed: boolean;
  type(value: Value): void;
  replace(value: Value): void;
  /** Brings back the last value that was replaced. */
  undo(): void;
}

interface Entry<Value> {
  readonly value: Value;
  /** Whether the reader typed it, so that no button could make it again. */
  readonly isOwn: boolean;
}

/** A browser forgets a text that a script replaces, so the page keeps it. `onChange` hears of each new value. */
export function useDraft<Value extends { readonly text: string }>(
  first: Value,
  onChange: (value: Value, typed: boolean) => void,
): Draft<Value> {
  const [{ current, typed, replaced }, setState] = useState({
    current: { value: first, isOwn: false },
    typed: false,
    replaced: [] as Entry<Value>[],
  });
  const change = (next: Entry<Value>, byTyping: boolean, kept: Entry<Value>[]): void => {
    setState({ current: next, typed: byTyping, replaced: kept });
    onChange(next.value, byTyping);
  };
  return {
    value: current.value,
    typed,
    canUndo: replaced.length > 0,
    type: (value) => change({ value, isOwn: true }, true, replaced),
    replace(value): void {
      if (value.text === current.value.text) change({ ...current, value }, false, replaced);
      else change({ value, isOwn: false }, false, [...replaced, current]);
    },
    undo(): void {
      const last = replaced.at(-1);
      // Undoing replaces a text too. The reader's own goes to the bottom of the pile, and so is never lost.
      if (last) change(last, false, [...(current.isOwn ? [current] : []), ...replaced.slice(0, -1)]);
    },
  };
}
