import { Random } from "../../base/random.js";

/** Randomness that differs from call to call. */
export function freshRandom(): Random {
  return new Random(crypto.getRandomValues(new Uint32Array(1))[0]);
}
