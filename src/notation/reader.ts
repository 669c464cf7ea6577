import { InputError } from "../base/input-error.js";
import { readCycles } from "../permutation/notation/parse-cycles.js";
import { Scanner } from "../permutation/notation/scanner.js";
import { decodeRoughly, utf8Bytes } from "../text/encoding.js";
import { readImages } from "./images.js";
import { BRACKETS, runTogether, type WrittenPermutation } from "./notation.js";
import { readSympy } from "./sympy.js";
import { readTwoLines } from "./two-line.js";

/** Near the longest string that JavaScript allows; 50 million points with commas and spaces fit. */
const MAX_TEXT_BYTES = 500 * 2 ** 20;

const LOOKS_ZERO_BASED = "; the input looks 0-based, so add --zero-based";
const LOOKS_ONE_BASED = "; the input looks 1-based, so leave out --zero-based";

/** Two cycles, one above the other. */
const STACKED_CYCLES = /^\s*\(([^()]{3,1000})\)[ \t]*[\n\r]\s*\(([^()]{3,1000})\)\s*$/;

/** Refuses cycles that a book would read otherwise. Two-line notation copied from a page may have brackets around each row. */
function checkCycles(text: string, base: number, size: number): void {
  const digits = runTogether(text, base);
  if (digits) {
    const ways = `write (${[...digits].join(" ")}) for the cycle, or ( ${Number(digits)} ) for the point`;
    throw new InputError(`(${digits}) may be a cycle or one fixed point; ${ways}`);
  }
  const rows = STACKED_CYCLES.exec(text)?.slice(1);
  if (rows?.every((row) => row.match(/\d+/g)?.length === size)) {
    const ways = "leave out the brackets for the first, or join the lines for the second";
    throw new InputError(`these lines may be two-line notation or a product of two cycles; ${ways}`);
  }
}

/** What stands between the first two numbers that no bracket parts. */
function findSeparator(text: string): string {
  const gap = /\d([\s,;]+)\d/.exec(text)?.[1] ?? " ";
  return /[,;] ?/.exec(gap)?.[0] ?? (/^\s*\d+[ \t]*[\n\r]/.test(text) ? "\n" : " ");
}

function readOneLine(text: string, base: 0 | 1): WrittenPermutation {
  const scanner = new Scanner(text);
  if (scanner.takeText("Permutation")) return readSympy(scanner);
  const separator = findSeparator(text);
  const baseHint = base === 1 ? LOOKS_ZERO_BASED : LOOKS_ONE_BASED;
  if (scanner.isAt("(")) {
    const images = readCycles(text, { oneBased: base === 1 }, baseHint);
    checkCycles(text, base, images.length);
    return { images, notation: { form: "cycles", separator, base } };
  }
  const form = scanner.take("[") ? "bracketed images" : scanner.take("{") ? "braced images" : "images";
  const [, closing] = BRACKETS[form];
  const images = readImages(scanner, base, closing, baseHint);
  scanner.expectEnd(`"${closing}"`);
  return { images, notation: { form, separator, base } };
}

/** The text of a file that holds a permutation or a rank. */
export function permutationText(bytes: Uint8Array): string {
  const utf8 = utf8Bytes(bytes);
  if (utf8.length > MAX_TEXT_BYTES) throw new InputError("expected at most 500 MiB of text, found more");
  return decodeRoughly(utf8);
}

/** Reads a permutation in any notation, numbered from `base`. SymPy's is numbered from 0 regardless. */
export function readPermutation(bytes: Uint8Array, base: 0 | 1): WrittenPermutation {
  const text = permutationText(bytes);
  try {
    return readOneLine(text, base);
  } catch (error) {
    // Two rows name every point twice, which no list of images and no cycle does. So no text is both.
    const twoLines = error instanceof InputError && readTwoLines(text, base);
    if (!twoLines) throw error;
    return twoLines;
  }
}
