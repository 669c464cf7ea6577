import { decodeText, undecodable } from "../../../text/encoding.js";

/** The characters of the bytes from 0xA1 to 0xCF, with U+FFFD where ANSEL has none. */
const LETTERS = "ŁØĐÞÆŒʹ·♭®±ƠƯʼ\ufffdʻłøđþæœʺı£ð\ufffdơư□■°ℓ℗©♯¿¡ß€\ufffd\ufffd\ufffd\ufffdeoß";

/** The combining marks of the bytes from 0xE0 to 0xFE. */
const MARKS =
  "\u0309\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030c\u030a\ufe20\ufe21\u0315\u030b\u0310" +
  "\u0327\u0328\u0323\u0324\u0325\u0333\u0332\u0326\u031c\u032e\ufe22\ufe23\u0338\ufffd\u0313";

function characterOf(byte: number): string {
  return (byte < 0xe0 ? LETTERS[byte - 0xa1] : MARKS[byte - 0xe0]) ?? "\ufffd";
}

/** GEDCOM's own encoding, which `TextDecoder` lacks. It puts an accent before its letter, and Unicode after. */
export function decodeAnsel(bytes: Uint8Array): string {
  // From 0xA1 on, Windows-1252 gives each byte the character of its own number.
  const text = decodeText(bytes, "windows-1252")
    .replace(/\P{ASCII}/gu, (character) => characterOf(character.charCodeAt(0)))
    .replace(/(\p{M}+)(.?)/gu, "$2$1")
    .normalize();
  if (text.includes("\ufffd")) throw undecodable(bytes, "utf-8");
  return text;
}
