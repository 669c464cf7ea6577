import type { ComponentChild, JSX } from "preact";

/** The line of an arrow, as a sample. */
export const SAMPLE_SHAFT = { path: "M-13 0H11", tip: { x: 12, y: 0 }, angle: 0 };

/** What each kind of thing in a picture means. A sample is SVG around the origin, 28 pixels each way. */
export function Legend({ entries }: { entries: Record<string, ComponentChild> }): JSX.Element {
  return (
    <ul class="legend">
      {Object.entries(entries).map(([meaning, sample]) => (
        <li key={meaning}>
          <svg viewBox="-14 -14 28 28" aria-hidden="true">
            {sample}
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
