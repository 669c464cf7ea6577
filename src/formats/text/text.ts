// Bytes to text, for files that may be older than UTF-8.
import { InputError } from "../../base/input-error.js";
import { quote } from "../../base/quote.js";

/** Just under the longest string that V8 can make. */
const MAX_TEXT_BYTES = 500 * 2 ** 20;

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Undefined when the bytes are not UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  if (bytes.length > MAX_TEXT_BYTES) {
    throw new InputError("expected at most 500 MiB of text, found more; only pairs can be larger");
  }
  try {
    return utf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** `encoding` is a WHATWG label, such as `shift_jis`. */
export function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Node 20 reads Windows-1252 as Latin-1, and so loses € Š ’ and more, unless it is streaming.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new InputError(`expected text in the encoding ${quote(encoding)}, found bytes that are not`);
  }
}

/** Windows-1252 gives every byte a character of its own, so different names stay different. */
export function decodeWestern(bytes: Uint8Array): string {
  return decodeAs(bytes, "windows-1252");
}

/** Old Mac and Windows line ends as `\n`. */
export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
