import type { JSX } from "preact";
import type { Finding } from "../../../problems/problem.js";

export function Verdict({ finding: { accepted, message } }: { finding: Finding }): JSX.Element {
  return (
    <p class={`verdict ${accepted ? "right" : "wrong"}`}>
      <strong>{accepted ? "✓ Accepted:" : "✗ Wrong answer:"}</strong> {message}
    </p>
  );
}
