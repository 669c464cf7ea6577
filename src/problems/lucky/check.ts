import type { LuckyFinding } from "./balance.js";
import { LuckyInteractor } from "./interactor.js";

export type { LuckyFinding };

/** Judges a `!` line, or all that a program said, queries included, just as the interactor would. */
export function checkLucky(test: Uint8Array, output: Uint8Array): LuckyFinding {
  const interactor = new LuckyInteractor(test);
  interactor.receive(output);
  return interactor.end();
}
