import { type ByteSource, sourceOf } from "./bytes.js";

/** The first `length` bytes of a source, or all that it has, and a source that starts again from them. */
export function peek(source: ByteSource, length: number): { head: Uint8Array; whole: ByteSource } {
  const buffer = new Uint8Array(length);
  let filled = 0;
  for (let count = 1; count > 0 && filled < length; filled += count) count = source(buffer.subarray(filled));
  const head = buffer.subarray(0, filled);
  const again = sourceOf(head);
  return { head, whole: filled < length ? again : (target) => again(target) || source(target) };
}
