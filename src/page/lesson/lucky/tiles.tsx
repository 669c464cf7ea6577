import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly order: readonly number[];
  /** Absent when the order can no longer be changed. */
  readonly onChange: ((order: number[]) => void) | undefined;
  digitAt(position: number): number | undefined;
}

/** The positions in an order that the reader changes by picking two of them to swap. */
export function Tiles({ order, onChange, digitAt }: Props): JSX.Element {
  const [held, setHeld] = useState<number>();
  const pick = (picked: number): void => {
    if (!onChange) return;
    if (held !== undefined)
      onChange(order.map((position) => (position === held ? picked : position === picked ? held : position)));
    setHeld(held === undefined ? picked : undefined);
  };
  return (
    <fieldset class="tiles" aria-label="The order of the positions">
      {order.map((position, place) => {
        const digit = digitAt(position);
        return (
          // Keyed by place, so that the keyboard's focus stays where it is through a swap.
          <button
            key={place}
            type="button"
            class={digit === undefined ? undefined : digit === 4 ? "four" : "seven"}
            aria-label={`Position ${position + 1}: ${digit ?? "unknown"}`}
            aria-pressed={position === held}
            onClick={() => pick(position)}
          >
            <strong>{digit ?? "?"}</strong>
            <small>{position + 1}</small>
          </button>
        );
      })}
    </fieldset>
  );
}
