import { LuckyInteractor } from "../../../problems/lucky/interactor.js";
import { numbered } from "../text.js";

/** A query or an answer, as a program prints it. */
export function lineOf(sign: "?" | "!", order: ArrayLike<number>): string {
  return `${sign} ${numbered(order).join(" ")}`;
}

/** What the real judge replies to `query`, when it hides the string of the file `test`. */
export function replyTo(test: Uint8Array, query: ArrayLike<number>): number {
  return Number(new LuckyInteractor(test).receive(new TextEncoder().encode(`${lineOf("?", query)}\n`)));
}

/** The test file that hides these digits. */
export function testFileOf(hidden: Uint8Array): string {
  return `${hidden.length / 2}\n${hidden.join("")}\n`;
}

/** `n` sevens, then `n` fours. */
export function sevensFirst(n: number): Uint8Array {
  return new Uint8Array(2 * n).fill(7).fill(4, n);
}
