import { createHash } from "node:crypto";
import type { Random } from "../base/random.js";
import type { Cases } from "../problems/problem.js";
import type { TestResult } from "./judge-test.js";

/** The largest size that a run may draw starts this far above the smallest, and grows by `GROWTH` a run. */
const FIRST_SPAN = 6;
const GROWTH = 1.05;
/** A run is charged at least this, which stands for the cost of starting it. */
const LEAST_CHARGE_MS = 10;

/** Judges one test file. */
type Judge = (input: string) => Promise<TestResult>;

export interface Shrunk {
  readonly failure: TestResult;
  /** False if the budget ran out while simpler inputs were still untried. */
  readonly isMinimal: boolean;
}

/** Small sizes come first and stay common: each number of binary digits is about as likely as another. */
function drawSize({ smallestSize, largestSize }: Cases, span: number, random: Random): number {
  const whole = Math.floor(span);
  const bits = random.between(2, 33 - Math.clz32(whole));
  return Math.min(smallestSize + Math.min(random.below(2 ** bits), whole), largestSize);
}

/** Endless random test files of every shape. */
export function* randomInputs(cases: Cases, random: Random): Generator<string, never> {
  for (let span = FIRST_SPAN; ; span = Math.min(span * GROWTH, cases.largestSize)) {
    const shape = cases.shapes[random.below(cases.shapes.length)];
    yield shape.generate(drawSize(cases, span, random), random);
  }
}

/** The inputs with their places: those from place `start` on, then those before it. */
function* startingAt(start: number, inputs: () => Iterable<string>): Generator<[number, string]> {
  let place = 0;
  for (const input of inputs()) {
    if (place >= start) yield [place, input];
    place++;
  }
  place = 0;
  for (const input of inputs()) {
    if (place >= start) return;
    yield [place++, input];
  }
}

/**
 * Moves to a simpler input on which the program fails in any way, until there is none or the program
 * has run for `budgetMs`. `onStep` hears of each move.
 */
export async function shrink(
  first: TestResult,
  cases: Cases,
  judge: Judge,
  budgetMs: number,
  onStep: (failure: TestResult) => void,
): Promise<Shrunk> {
  const passed = new Set<string>();
  let spentMs = 0;
  let failure = first;
  // The changes that came before the last good one seldom work on the next input, so they are tried last.
  let lastPlace = 0;

  for (let moved = true; moved && failure.verdict !== "JE"; ) {
    moved = false;
    for (const [place, input] of startingAt(lastPlace, () => cases.shrink(failure.input))) {
      const key = createHash("sha256").update(input).digest("base64");
      if (passed.has(key)) continue;
      if (spentMs > budgetMs) return { failure, isMinimal: false };
      const result = await judge(input);
      spentMs += Math.max(result.outcome.wallMs, LEAST_CHARGE_MS);
      moved = result.verdict !== "AC";
      if (moved) {
        [failure, lastPlace] = [result, place];
        onStep(failure);
        break;
      }
      passed.add(key);
    }
  }
  return { failure, isMinimal: true };
}
