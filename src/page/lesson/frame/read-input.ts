import { InputError } from "../../../base/input-error.js";
import { describeError } from "../../../formats/text/describe-error.js";
import type { Problem } from "../../../problems/problem.js";
import type { Lesson, Subject } from "../lesson.js";
import { type Input, MAX_PAGE_INPUT_BYTES, tooLarge } from "../opening.js";

export type Reading =
  | { readonly kind: "lesson"; readonly lesson: Lesson; readonly bytes: Uint8Array }
  | { readonly kind: "bad"; readonly message: string }
  | { readonly kind: "too large"; readonly message: string };

/** Turns an input into its lesson, or says why there is none. */
export function readInput(problem: Problem, subject: Subject, input: Input): Reading {
  const size = input.wholeBytes ?? input.text.length;
  if (size > MAX_PAGE_INPUT_BYTES) return { kind: "too large", message: tooLarge(problem.name, size) };
  const bytes = new TextEncoder().encode(input.text);
  try {
    return { kind: "lesson", lesson: subject.teach(bytes), bytes };
  } catch (error) {
    if (error instanceof InputError) return { kind: "bad", message: describeError(error, input.file) };
    throw error;
  }
}
