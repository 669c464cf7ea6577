// What the three checkers share: every answer is a permutation, written as numbers from 1.
import { InputError } from "../../base/input-error.js";
import { counted } from "../../base/quote.js";
import { describeError } from "../../formats/text/describe-error.js";
import type { Finding } from "../problem.js";
import { type Tokens, tokensOf } from "./tokens.js";

const MOST_LISTED = 20;

/** An output that is not even a candidate for an answer. */
export interface Malformed extends Finding {
  readonly kind: "malformed";
}

/** Turns a fault in the form of an output into a rejection. Any other error is thrown on. */
export function malformed(error: unknown): Malformed {
  if (!(error instanceof InputError)) throw error;
  return { kind: "malformed", accepted: false, message: describeError(error) };
}

/** Items numbered from 0, as a message shows them: numbered from 1, and cut when many. */
export function listed(items: Int32Array, separator = " "): string {
  const shown = Array.from(items.subarray(0, MOST_LISTED), (item) => item + 1).join(separator);
  return items.length > MOST_LISTED ? `${shown}${separator}…` : shown;
}

/** Gathers a permutation token by token, and throws an `InputError` at the first that cannot belong. */
export class PermutationReader {
  private readonly items: Int32Array;
  private readonly seen: Uint8Array;
  private readonly noun: string;
  private count = 0;

  /** `noun` is what messages call an item. */
  constructor(size: number, noun: string) {
    this.items = new Int32Array(size);
    this.seen = new Uint8Array(size);
    this.noun = noun;
  }

  /** Takes the latest token as the next item. */
  take(tokens: Tokens): void {
    const { items, seen, noun } = this;
    const item = tokens.value - 1;
    if (this.count === items.length) throw tokens.unexpected(`nothing after ${counted(items.length, noun)}`);
    if (item < 0 || item >= items.length) throw tokens.unexpected(`a ${noun} from 1 to ${items.length}`);
    if (seen[item]) {
      const places = `places ${items.indexOf(item) + 1} and ${this.count + 1}`;
      throw tokens.unexpected(`each ${noun} once`, `${item + 1} at ${places}`);
    }
    seen[item] = 1;
    items[this.count++] = item;
  }

  /** The permutation, numbered from 0. The next `take` starts a new one in the same array. */
  finish(line?: number): Int32Array {
    const { items, count } = this;
    if (count < items.length) {
      const found = count === 0 ? "none" : `${count}, without ${this.seen.indexOf(0) + 1}`;
      throw new InputError(`expected ${counted(items.length, this.noun)}, found ${found}`, { line });
    }
    this.count = 0;
    this.seen.fill(0);
    return items;
  }
}

/** Reads an output that holds one permutation, on any number of lines, and nothing else. */
export function readPermutation(output: Uint8Array, size: number, noun: string): Int32Array {
  const tokens = tokensOf(output);
  const reader = new PermutationReader(size, noun);
  while (tokens.nextToken()) reader.take(tokens);
  return reader.finish();
}
