import type { FunctionComponent } from "preact";
import type { Picture } from "../common/drawing/canvas.js";

export type { Picture };

/** What the page adds to a `Problem` in order to teach it. */
export interface Subject {
  /** Inputs that each make one point. The tab opens on the first; the statement's samples follow them. */
  readonly examples: readonly Example[];
  /** The size at which random inputs start out: one that makes a good picture. */
  readonly randomSize: number;
  /** Runs the engine on an input. Throws the reader's `InputError` for a bad one. */
  teach(input: Uint8Array): Lesson;
  /** A second mode, in which the reader takes the solver's place. */
  readonly practice?: { readonly name: string; readonly View: FunctionComponent };
}

export interface Example {
  readonly name: string;
  text(): string;
}

/** What the engine did on one input. */
export interface Lesson {
  /** At least one. */
  readonly steps: readonly Step[];
  /** The solver's answer, where the lesson arrives at one. */
  answer?(): string;
  /** Shows the reader's answer, with the place where the checker found it wrong. */
  markAnswer?(answer: Uint8Array): Picture | undefined;
}

export interface Step {
  readonly sentence: string;
  readonly picture: Picture;
}
