import { InputError } from "../../base/input-error.js";
import { IntList } from "../../base/int-list.js";
import { MAX_ITEMS } from "../../base/limits.js";
import { counted, formatThousands } from "../../base/quote.js";
import { firstFault } from "../../permutation/internal/check.js";
import { Scanner } from "../../permutation/notation/internal/scanner.js";
import { readCycles } from "../../permutation/notation/parse-cycles.js";
import { utf8Bytes } from "../text/encoding.js";

/** How a permutation was written, so that an answer can be written the same way. */
export interface Notation {
  readonly form: "cycles" | "images" | "bracketed images";
  readonly separator: string;
  /** The number of the first point. */
  readonly base: 0 | 1;
}

export interface WrittenPermutation {
  /** Numbered from 0. Always a permutation. */
  readonly images: Int32Array;
  readonly notation: Notation;
  /** Set when the text is legal, but its writer may well have meant something else. */
  readonly warning?: string | undefined;
}

/** Near the longest string that JavaScript allows; 50 million points with commas and spaces fit. */
const MAX_TEXT_BYTES = 500 * 2 ** 20;

const LOOKS_ZERO_BASED = "; the input looks 0-based, so add --zero-based";
const LOOKS_ONE_BASED = "; the input looks 1-based, so leave out --zero-based";
const LOOKS_RUN_TOGETHER = "; images need a space or a comma between them";

/** Books write small permutations with no spaces, as `(13)(24)`. */
const RUN_TOGETHER_CYCLES = /^\s*(?:\(\d{1,8}\)\s*){1,10}$/;

/** Each number in such cycles is one fixed point, unless its digits are points: all different, and in range. */
function warningAboutCycles(text: string, base: number): string | undefined {
  const numbers = RUN_TOGETHER_CYCLES.test(text) ? (text.match(/\d{2,}/g) ?? []) : [];
  const mayBeCycle = (digits: string): boolean =>
    new Set(digits).size === digits.length && (base === 0 || !digits.includes("0"));
  if (numbers.length === 0 || !numbers.every(mayBeCycle)) return undefined;
  const [first] = numbers;
  return `(${first}) is read as the one point ${Number(first)}; for a cycle, write (${[...first].join(" ")})`;
}

/** What stands between the first two numbers that no bracket parts. */
function findSeparator(text: string): string {
  const gap = /\d([\s,;]+)\d/.exec(text)?.[1] ?? " ";
  return /[,;] ?/.exec(gap)?.[0] ?? (/^\s*\d+[ \t]*[\n\r]/.test(text) ? "\n" : " ");
}

/** Reads up to `limit` images, less `base`, each with the comma or semicolon that may follow it. */
function scanImages(scanner: Scanner, base: number, limit: number): Int32Array {
  const images = new IntList();
  while (images.length < limit) {
    const value = scanner.takeNumber(0, Infinity);
    if (value < 0) break;
    images.push(Math.min(value - base, MAX_ITEMS));
    if (!scanner.take(",")) scanner.take(";");
  }
  return images.view();
}

/** The error for the image at `index`, at which `scanner` stands. */
function badImage(scanner: Scanner, images: Int32Array, index: number, base: number): InputError {
  const image = images[index];
  const earlier = images.indexOf(image);
  if (earlier < index) {
    const points = `points ${earlier + base} and ${index + base} both go to it`;
    return scanner.error(`expected each image once, found ${image + base} repeated: ${points}`);
  }
  const looksOneBased = base === 0 && image === images.length && !images.includes(0);
  const range = `from ${base} to ${formatThousands(images.length - 1 + base)} among ${counted(images.length, "point")}`;
  const expected = `the image of point ${index + base} (${range})`;
  if (images.length === 1 && image + base >= 10) return scanner.unexpected(expected, LOOKS_RUN_TOGETHER);
  return scanner.unexpected(expected, image === -1 ? LOOKS_ZERO_BASED : looksOneBased ? LOOKS_ONE_BASED : "");
}

function readImages(scanner: Scanner, base: number, bracketed: boolean): Int32Array {
  const start = scanner.position;
  const images = scanImages(scanner, base, MAX_ITEMS + 1);
  if (images.length > MAX_ITEMS)
    throw new InputError(`expected at most ${formatThousands(MAX_ITEMS)} points, found more`);
  if (images.length === 0 && !bracketed) {
    throw scanner.unexpected('a permutation, such as "3 4 1 2" or "(1 3)(2 4)"');
  }
  if (bracketed ? !scanner.take("]") : !scanner.atEnd) {
    const expected = `a whole number as the image of point ${images.length + base}`;
    throw scanner.unexpected(bracketed ? `${expected}, or "]"` : expected);
  }
  if (!scanner.atEnd) throw scanner.unexpected('the end of the input after "]"');
  // The range is known only now, so a faulty image is found again by a second scan.
  const fault = firstFault(images);
  if (fault < 0) return images;
  scanner.moveTo(start);
  scanImages(scanner, base, fault);
  throw badImage(scanner, images, fault, base);
}

/** Reads `3 4 1 2`, `[3,4,1,2]`, `(1 3)(2 4)` or `(1,3)(2,4)`, numbered from `base`. */
export function readPermutation(bytes: Uint8Array, base: 0 | 1): WrittenPermutation {
  const utf8 = utf8Bytes(bytes);
  if (utf8.length > MAX_TEXT_BYTES) throw new InputError("expected at most 500 MiB of text, found more");
  const text = new TextDecoder().decode(utf8);
  const scanner = new Scanner(text);
  const form = scanner.take("(") ? "cycles" : scanner.take("[") ? "bracketed images" : "images";
  const images =
    form === "cycles"
      ? readCycles(text, { oneBased: base === 1 }, LOOKS_ZERO_BASED)
      : readImages(scanner, base, form === "bracketed images");
  return {
    images,
    notation: { form, separator: findSeparator(text), base },
    warning: warningAboutCycles(text, base),
  };
}
