import type { ByteSource } from "../../base/bytes.js";
import type { InputError } from "../../base/input-error.js";
import { IntList } from "../../base/int-list.js";
import { MAX_EXPONENT_DIGITS, MAX_ITEMS } from "../../base/limits.js";
import { counted, formatThousands } from "../../base/quote.js";
import { NumberReader } from "../../formats/text/number-reader.js";

export interface Dance {
  /** K. */
  readonly signals: bigint;
  /** The mark on which each dancer ends, both numbered from 0. Always a permutation. */
  readonly photograph: Int32Array;
}

export function readDance(source: ByteSource): Dance {
  const reader = new NumberReader(source);
  const size = reader.integer("N, the number of dancers", 1, MAX_ITEMS);
  const signals = reader.bigInteger("K, the number of signals", MAX_EXPONENT_DIGITS);
  const photograph = new IntList();
  // One bit a mark, grown by the marks that really appear.
  let taken: Int32Array = new Int32Array(0);
  while (photograph.length < size) {
    const mark = reader.next() - 1;
    if (mark < 0 || mark >= size) throw badMark(reader, mark, photograph.length, size);
    const word = mark >>> 5;
    if (word >= taken.length) taken = widened(taken, Math.min(2 * word, size >>> 5) + 1);
    if (taken[word] & (1 << mark)) throw repeatedMark(reader, mark, photograph.view());
    taken[word] |= 1 << mark;
    photograph.push(mark);
  }
  reader.expectEnd(`the marks of ${counted(size, "dancer")}`);
  return { signals, photograph: photograph.view() };
}

function widened(words: Int32Array, length: number): Int32Array {
  const wider = new Int32Array(length);
  wider.set(words);
  return wider;
}

function badMark(reader: NumberReader, mark: number, dancer: number, size: number): InputError {
  const error = reader.unexpected(`the mark of dancer ${dancer + 1} (from 1 to ${formatThousands(size)})`);
  return mark === -1 ? reader.error(`${error.message}; marks are numbered from 1`) : error;
}

function repeatedMark(reader: NumberReader, mark: number, earlier: Int32Array): InputError {
  const dancers = `dancers ${earlier.indexOf(mark) + 1} and ${earlier.length + 1}`;
  return reader.error(`expected each mark once, found ${mark + 1} repeated: ${dancers} both end on it`);
}
