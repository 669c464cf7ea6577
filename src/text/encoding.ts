// Bytes to text. Nothing is detected: a byte order mark or the user names the encoding, or else it is UTF-8.
import { type ByteSource, readAll, sourceOf, withPrefix } from "../base/bytes.js";
import { InputError } from "../base/input-error.js";
import { FaultError } from "./fault.js";
import { TEXT_FAULTS, type TextFault } from "./faults.js";
import { countLineBreaks, withUnixLines } from "./text.js";

const MARKS = [
  { encoding: "utf-8", bytes: [0xef, 0xbb, 0xbf] },
  { encoding: "utf-16le", bytes: [0xff, 0xfe] },
  { encoding: "utf-16be", bytes: [0xfe, 0xff] },
] as const;

/** A UTF-8 byte order mark, as the low bytes of a little-endian word. Joined files have one in the middle. */
export const MARK_WORD = 0xbfbbef;

const CHUNK_BYTES = 1 << 16;
const WORD_BYTES = 20;

export function markOf(head: Uint8Array): (typeof MARKS)[number] | undefined {
  return MARKS.find(({ bytes }) => bytes.every((byte, index) => head[index] === byte));
}

/** Reads the first bytes, waiting for more only while they could still become a mark. */
function readHead(source: ByteSource): Uint8Array {
  const buffer = new Uint8Array(3);
  let head = buffer.subarray(0, 0);
  while (
    MARKS.some(({ bytes }) => head.length < bytes.length && head.every((byte, at) => byte === bytes[at]))
  ) {
    const count = source(buffer.subarray(head.length));
    if (count === 0) break;
    head = buffer.subarray(0, head.length + count);
  }
  return head;
}

function transcoded(source: ByteSource, encoding: string): ByteSource {
  const decoder = new TextDecoder(encoding);
  const chunk = new Uint8Array(CHUNK_BYTES);
  let pending = sourceOf("");
  return (buffer) => {
    for (let ended = false; ; ) {
      const count = pending(buffer);
      if (count > 0 || ended) return count;
      const length = source(chunk);
      ended = length === 0;
      pending = sourceOf(decoder.decode(chunk.subarray(0, length), { stream: !ended }));
    }
  };
}

/** The same text as `source`, as UTF-8 with no mark. Text with no mark passes unchanged. */
export function utf8Source(source: ByteSource): ByteSource {
  const head = readHead(source);
  // A terminal would wait again if it were read after its end.
  if (head.length === 0) return sourceOf(head);
  const mark = markOf(head);
  const rest = withPrefix(head.subarray(mark?.bytes.length), source);
  return mark && mark.encoding !== "utf-8" ? transcoded(rest, mark.encoding) : rest;
}

/** `utf8Source` for bytes in memory. Only UTF-16 is copied. */
export function utf8Bytes(bytes: Uint8Array): Uint8Array {
  const mark = markOf(bytes);
  if (!mark || mark.encoding === "utf-8") return bytes.subarray(mark?.bytes.length);
  return readAll(utf8Source(sourceOf(bytes)));
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The standard name of an encoding, for any of its labels. Undefined when `TextDecoder` has no such. */
export function encodingNamed(label: string): string | undefined {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return undefined;
  }
}

/** The text of bytes with no mark, by an encoding's standard name. Undefined when they are not such text. */
export function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    if (encoding === "utf-8") return utf8.decode(bytes);
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Node 20 reads Windows-1252 as Latin-1, and so loses € Š ’ and more, unless it is streaming.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    // Node lacks what CP949 adds to EUC-KR, and makes control characters of it.
    return encoding === "euc-kr" && /[\x80-\x9f]/.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

/** For messages and samples: bytes that are not such text become U+FFFD. A mark stays, so that it shows. */
export function decodeRoughly(bytes: Uint8Array, encoding = "utf-8"): string {
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

/** The refusal of bytes that `decode` does not take. For UTF-8 it spells the first such word in other ways. */
export function undecodable(bytes: Uint8Array, encoding: string): FaultError<TextFault> {
  const text = decodeRoughly(bytes, encoding);
  const before = text.slice(0, text.indexOf("\ufffd"));
  const place = { line: countLineBreaks(withUnixLines(before)) + 1 };
  if (encoding !== "utf-8") return new FaultError(TEXT_FAULTS, { kind: "not-in-encoding", encoding }, place);
  const offset = new TextEncoder().encode(before).length;
  // The word's first letters may pass for UTF-8, as a capital and an "і" of Windows-1251 do.
  let start = offset;
  while (
    start > offset - WORD_BYTES &&
    (bytes[start - 1] > 0x7f || /[a-z]/i.test(String.fromCharCode(bytes[start - 1])))
  )
    start--;
  const spellings = ["windows-1251", "windows-1252"].map((other) => ({
    encoding: other,
    word: (decode(bytes.subarray(start, offset + WORD_BYTES), other) ?? "").split(/[\0-@|]/)[0],
  }));
  // No word mixes Cyrillic letters with Latin ones.
  if (/[a-z]/i.test(spellings[0].word)) spellings.reverse();
  return new FaultError(TEXT_FAULTS, { kind: "not-utf-8", spellings }, place);
}

/** `decode`, which refuses. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  const text = decode(bytes, encoding);
  if (text === undefined) throw undecodable(bytes, encoding);
  return text;
}

/** A file's encoding and its bytes past any mark. The mark decides, or else `label`, such as `cp1251`. */
export function encodingOf(bytes: Uint8Array, label = "utf-8"): { encoding: string; body: Uint8Array } {
  const mark = markOf(bytes);
  const encoding = encodingNamed(label);
  if (!encoding) throw new FaultError(TEXT_FAULTS, { kind: "unknown-encoding", encoding: label });
  return { encoding: mark?.encoding ?? encoding, body: bytes.subarray(mark?.bytes.length) };
}

/** The text of a file other than the graph, such as a list of ids, which `sort` prints in UTF-8 whatever it has read. */
export function decodeFile(bytes: Uint8Array): string {
  const { encoding, body } = encodingOf(bytes);
  const text = decode(body, encoding);
  if (text !== undefined) return text;
  throw new InputError(
    "expected UTF-8, found other bytes; save this file as UTF-8, since --encoding is only for the graph",
    { line: undecodable(body, encoding).line },
  );
}
