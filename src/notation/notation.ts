/** How a permutation was written, so that an answer can be written the same way. */
export interface Notation {
  readonly form:
    | "cycles"
    | "images"
    | "bracketed images"
    | "braced images"
    | "two-line"
    | "SymPy images"
    | "SymPy cycles";
  /** What stands between two numbers; in two-line notation, between the rows. */
  readonly separator: string;
  /** The number of the first point. */
  readonly base: 0 | 1;
}

export interface WrittenPermutation {
  /** Numbered from 0. Always a permutation. */
  readonly images: Int32Array;
  readonly notation: Notation;
}

/** Books write small permutations with no spaces, as `(13)(24)`. */
const RUN_TOGETHER_CYCLES = /^\s*(?:\(\d{1,8}\)\s*){1,10}$/;

/** The first number of such cycles, if the digits of each could be points: all different, and in range. */
export function runTogether(text: string, base: number): string | undefined {
  const numbers = RUN_TOGETHER_CYCLES.test(text) ? (text.match(/\d{2,}/g) ?? []) : [];
  const mayBeCycle = (digits: string): boolean =>
    new Set(digits).size === digits.length && (base === 0 || !digits.includes("0"));
  return numbers.every(mayBeCycle) ? numbers[0] : undefined;
}

/** The brackets around each form that is a list of images. */
export const BRACKETS = {
  images: ["", ""],
  "bracketed images": ["[", "]"],
  "braced images": ["{", "}"],
  "SymPy images": ["Permutation([", "])"],
} as const;

/** The notation of a JSON array of images. */
export function jsonNotation({ base }: Notation): Notation {
  return { form: "bracketed images", separator: ",", base };
}

/** The same notation with no line break in it, for a list of permutations. */
export function onOneLine(notation: Notation): Notation {
  return {
    ...notation,
    separator: notation.separator.replace("\n", notation.form === "two-line" ? " / " : " "),
  };
}
