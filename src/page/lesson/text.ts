import { formatThousands } from "../../base/quote.js";

const LONGEST_LIST = 6;
const LONGEST_NUMBER = 15;
const LONGEST_BEGINNING = 2000;

/** `3`, `3 and 5`, `3, 5 and 8`; a long list ends in `and more`. */
export function listed(items: readonly (number | string)[]): string {
  const shown = items.length > LONGEST_LIST ? [...items.slice(0, LONGEST_LIST - 1), "more"] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Indices as the reader numbers them, from 1. */
export function numbered(indices: ArrayLike<number>): number[] {
  return Array.from(indices, (index) => index + 1);
}

/** A number of any size, short enough for a sentence. */
export function brief(value: bigint): string {
  const digits = String(value);
  if (digits.length <= LONGEST_NUMBER) return formatThousands(value);
  return `${digits.slice(0, 4)}…${digits.slice(-4)} (${formatThousands(digits.length)} digits)`;
}

/** `counted`, for a number of any size. */
export function many(count: bigint, noun: string): string {
  return count === 1n ? `1 ${noun}` : `${brief(count)} ${noun}s`;
}

/** `+3`, `0`, `−3`. */
export function signed(value: number): string {
  return value === 0 ? "0" : `${value > 0 ? "+" : "−"}${formatThousands(Math.abs(value))}`;
}

/** As much of a text as is worth showing. */
export function beginning(text: string): string {
  return text.length > LONGEST_BEGINNING ? `${text.slice(0, LONGEST_BEGINNING)}…` : text;
}
