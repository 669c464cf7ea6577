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

/** A browser forgets a text that a script replaces, so the page keeps it. `onChange` hears of each new value. */
export function useDraft<Value extends { readonly text: string }>(
  first: Value,
  onChange: (value: Value, typed: boolean) => void,
): Draft<Value> {
  const [{ value, typed, replaced }, setState] = useState({
    value: first,
    typed: false,
    replaced: [] as Value[],
  });
  const change = (next: Value, byTyping: boolean, kept: Value[]): void => {
    setState({ value: next, typed: byTyping, replaced: kept });
    onChange(next, byTyping);
  };
  return {
    value,
    typed,
    canUndo: replaced.length > 0,
    type: (next) => change(next, true, replaced),
    replace: (next) => change(next, false, next.text === value.text ? replaced : [...replaced, value]),
    undo(): void {
      const last = replaced.at(-1);
      // Undoing replaces a text too. One that was typed goes to the bottom of the pile.
      if (last) change(last, false, [...(typed ? [value] : []), ...replaced.slice(0, -1)]);
    },
  };
}
