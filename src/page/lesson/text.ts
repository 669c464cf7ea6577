const LONGEST_BEGINNING = 2000;

/** Indices as the reader numbers them, from 1. */
export function numbered(indices: ArrayLike<number>): number[] {
  return Array.from(indices, (index) => index + 1);
}

/** As much of a text as is worth showing. */
export function beginning(text: string): string {
  return text.length > LONGEST_BEGINNING ? `${text.slice(0, LONGEST_BEGINNING)}…` : text;
}
