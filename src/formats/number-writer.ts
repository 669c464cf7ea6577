import type { ByteSink } from "../base/bytes.js";

const LINE_FEED = 10;
const SPACE = 32;
const ZERO = 48;

const BUFFER_BYTES = 1 << 16;
/** Ten digits and a space, and the line break that may follow. */
const ROOM_FOR_ONE = 12;

/** Writes the digits of `value` at `position` and returns the position after them. */
function putDigits(bytes: Uint8Array, position: number, value: number): number {
  let end = position + 1;
  for (let power = 10; power <= value; power *= 10) end++;
  for (let place = end - 1; place >= position; place--) {
    const rest = (value / 10) | 0;
    bytes[place] = ZERO + value - rest * 10;
    value = rest;
  }
  return end;
}

/** Writes one line: the ASCII `prefix`, then the 0-based `indices` numbered from 1, between spaces. */
export function writeNumbered(sink: ByteSink, indices: Int32Array, prefix = ""): void {
  const bytes = new Uint8Array(BUFFER_BYTES);
  let length = 0;
  for (; length < prefix.length; length++) bytes[length] = prefix.charCodeAt(length);
  for (let index = 0; index < indices.length; index++) {
    if (length > BUFFER_BYTES - ROOM_FOR_ONE) {
      sink(bytes.subarray(0, length));
      length = 0;
    }
    if (index > 0) bytes[length++] = SPACE;
    length = putDigits(bytes, length, indices[index] + 1);
  }
  bytes[length++] = LINE_FEED;
  sink(bytes.subarray(0, length));
}
