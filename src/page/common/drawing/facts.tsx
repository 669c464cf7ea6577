import type { JSX } from "preact";

/** A few named figures, where a drawing would be too large. */
export function Facts({ facts }: { facts: Record<string, string> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
