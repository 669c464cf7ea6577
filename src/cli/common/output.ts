import { isClosedPipe, STDERR, STDOUT, writeAll } from "../../io/descriptors.js";

/** Writes a result to stdout, whole. Also serves as a `ByteSink`. */
export function print(content: Uint8Array | string): void {
  writeAll(STDOUT, content);
}

/** Writes a message to stderr. With nobody left to read it, the exit code still tells. */
export function report(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}
