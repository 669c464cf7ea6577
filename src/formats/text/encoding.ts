// Every reader works on UTF-8. These undo what editors add: a byte order mark, or UTF-16.
import { type ByteSource, readAll, sourceOf, withPrefix } from "../../base/bytes.js";

const MARKS = [
  { encoding: "utf-8", bytes: [0xef, 0xbb, 0xbf] },
  { encoding: "utf-16le", bytes: [0xff, 0xfe] },
  { encoding: "utf-16be", bytes: [0xfe, 0xff] },
] as const;

const CHUNK_BYTES = 1 << 16;

function markOf(head: Uint8Array): (typeof MARKS)[number] | undefined {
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
