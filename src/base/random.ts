import { describe } from "./describe.js";
import { InputError } from "./input-error.js";

const TWO_TO_32 = 2 ** 32;

/** Seeded randomness (the sfc32 generator). Integer arithmetic only: a seed means the same everywhere. */
export class Random {
  private a: number;
  private b: number;
  private c = 0x6f726469;
  private counter = 1;

  constructor(seed: number) {
    if (!Number.isSafeInteger(seed)) {
      throw new InputError(`expected a safe integer as the seed, found ${describe(seed)}`);
    }
    this.a = seed | 0;
    this.b = Math.floor(seed / TWO_TO_32) | 0;
    // Neighbouring seeds give related values for the first dozen rounds.
    for (let round = 0; round < 16; round++) this.uint32();
  }

  /** 32 uniform bits. */
  uint32(): number {
    const result = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  /** An exactly uniform integer in [0, bound), for 1 ≤ bound ≤ 2^32. */
  below(bound: number): number {
    const bucket = Math.floor(TWO_TO_32 / bound);
    for (;;) {
      const value = Math.floor(this.uint32() / bucket);
      if (value < bound) return value;
    }
  }

  /** An exactly uniform integer in [low, high]. */
  between(low: number, high: number): number {
    return low + this.below(high - low + 1);
  }

  /** Shuffles `items` in place, uniformly, and returns it. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}
