import type { ByteSource } from "../../base/bytes.js";
import { MAX_HALF_LENGTH } from "../../base/limits.js";
import { counted, quote } from "../../base/quote.js";
import { NumberReader } from "../../formats/text/number-reader.js";

const ZERO = 48;

/** Reads n, with which both a test file and a dialogue begin. */
export function readHalfLength(reader: NumberReader): number {
  return reader.integer("n, the number of fours", 1, MAX_HALF_LENGTH);
}

/** Reads a test file and returns its string, as the values 4 and 7. */
export function readHidden(source: ByteSource): Uint8Array {
  const reader = new NumberReader(source);
  const n = readHalfLength(reader);
  const expected = `a string of ${counted(n, "four")} and ${counted(n, "seven")}`;
  const token = reader.token();
  if (token.length === 0) throw reader.unexpected(expected);
  const hidden = token.map((byte) => byte - ZERO);
  const stray = hidden.findIndex((digit) => digit !== 4 && digit !== 7);
  if (stray >= 0) {
    const [character] = new TextDecoder("utf-8", { ignoreBOM: true }).decode(
      token.subarray(stray, stray + 4),
    );
    throw reader.error(`expected 4 or 7, found ${quote(character)}`, stray);
  }
  const fours = hidden.filter((digit) => digit === 4).length;
  if (fours !== n || hidden.length !== 2 * n) {
    const found = `${counted(fours, "four")} and ${counted(hidden.length - fours, "seven")}`;
    throw reader.error(`expected ${expected}, found ${found}`);
  }
  reader.expectEnd("the string");
  return hidden;
}
