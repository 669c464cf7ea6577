/** Fills the start of `buffer`, waiting only until some bytes are ready. Returns how many; 0 at the end. */
export type ByteSource = (buffer: Uint8Array) => number;

/** Takes all of `bytes` before it returns. The caller may then reuse them. */
export type ByteSink = (bytes: Uint8Array) => void;

/** A source over bytes, or over the UTF-8 of a text, already in memory. */
export function sourceOf(content: Uint8Array | string): ByteSource {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let offset = 0;
  return (buffer) => {
    const piece = bytes.subarray(offset, offset + buffer.length);
    buffer.set(piece);
    offset += piece.length;
    return piece.length;
  };
}

/** All that `produce` writes to its sink, in one array. */
export function collect(produce: (sink: ByteSink) => void): Uint8Array {
  const pieces: Uint8Array[] = [];
  produce((bytes) => pieces.push(new Uint8Array(bytes)));
  const whole = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
