import type { Group } from "../../balance/certificate.js";
import { type Balanced, type Step, search } from "../../balance/search.js";
import { replyTo } from "./judge.js";

/** One query of the solver, with its reply. */
export interface Exchange extends Step {
  readonly reply: number;
  /** What is known once the reply is in. */
  readonly learnt: readonly Group[];
}

export interface Dialogue extends Balanced {
  readonly exchanges: readonly Exchange[];
}

/** Lets the solver play against the judge, and keeps all that was said. */
export function holdDialogue(test: Uint8Array, n: number): Dialogue {
  const asked: (Step & { reply: number })[] = [];
  const steps = search(n);
  let step = steps.next();
  while (!step.done) {
    const reply = replyTo(test, step.value.query);
    asked.push({ ...step.value, reply });
    step = steps.next(reply);
  }
  const { groups } = step.value;
  const exchanges = asked.map((exchange, at) => ({ ...exchange, learnt: asked[at + 1]?.groups ?? groups }));
  return { ...step.value, exchanges };
}
