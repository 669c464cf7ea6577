// A key that is new in every run, and never shown, leaves no way to choose names that collide.
const KEY_LOW = (Math.random() * 2 ** 32) | 0;
const KEY_HIGH = (Math.random() * 2 ** 32) | 0;

const CLOSING_ROUNDS = 3;

/** The last 0 to 3 bytes of a name as a little-endian word. `view` must reach 4 bytes past `end`. */
export function tailWord(view: DataView, start: number, end: number): number {
  const length = (end - start) & 3;
  return view.getInt32(end - length, true) & ((1 << (length << 3)) - 1);
}

/** HalfSipHash-1-3 of the bytes from `start` to `end`: one round a word, and three to close. */
export function hashName(view: DataView, start: number, end: number): number {
  let a = KEY_LOW;
  let b = KEY_HIGH;
  let c = KEY_LOW ^ 0x6c796765;
  let d = KEY_HIGH ^ 0x74656462;
  const wholeWords = (end - start) >> 2;
  for (let round = 0; round <= wholeWords + CLOSING_ROUNDS; round++) {
    let word = 0;
    if (round < wholeWords) word = view.getInt32(start + (round << 2), true);
    else if (round === wholeWords) word = tailWord(view, start, end) | ((end - start) << 24);
    else if (round === wholeWords + 1) c ^= 0xff;
    d ^= word;
    a = (a + b) | 0;
    b = ((b << 5) | (b >>> 27)) ^ a;
    a = (a << 16) | (a >>> 16);
    c = (c + d) | 0;
    d = ((d << 8) | (d >>> 24)) ^ c;
    a = (a + d) | 0;
    d = ((d << 7) | (d >>> 25)) ^ a;
    c = (c + b) | 0;
    b = ((b << 13) | (b >>> 19)) ^ c;
    c = (c << 16) | (c >>> 16);
    a ^= word;
  }
  return b ^ d;
}
