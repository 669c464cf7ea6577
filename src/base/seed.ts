import { checkOptions } from "./check-options.js";
import { Random } from "./random.js";

export interface RandomOptions {
  /** A safe integer. The same seed gives the same result everywhere; with none, each call draws its own. */
  readonly seed?: number | undefined;
}

export function randomFrom(options: RandomOptions): Random {
  checkOptions(options, "{ seed: 1 }");
  return new Random(options.seed ?? Math.floor(Math.random() * 2 ** 53));
}
