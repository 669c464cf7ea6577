// Blocking reads and whole writes on raw descriptors. `process.stdin` and `process.stdout` are left
// alone: touching them makes a pipe non-blocking, and their writes are cut short at exit.
import { fstatSync, readSync, writeSync } from "node:fs";

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

const SHORTEST_WAIT_MS = 0.02;
const LONGEST_WAIT_MS = 10;

/** The system's code for a failed call, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** Whether a call failed because the other end has gone. Node's child pipes are sockets, which reset. */
export function isClosedPipe(error: unknown): boolean {
  const code = errorCode(error);
  return code === "EPIPE" || code === "ECONNRESET";
}

/** Repeats `transfer` until the descriptor is ready: another program may have left it non-blocking. */
function whenReady(transfer: () => number): number {
  for (let waitMs = SHORTEST_WAIT_MS; ; waitMs = Math.min(waitMs * 1.5, LONGEST_WAIT_MS)) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN" && errorCode(error) !== "EINTR") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

/** Waits for some bytes and returns how many it put in `buffer`; 0 at the end of the input. */
export function readSome(descriptor: number, buffer: Uint8Array): number {
  try {
    return whenReady(() => readSync(descriptor, buffer, 0, buffer.length, null));
  } catch (error) {
    // Windows reports the end of a pipe as an error.
    if (errorCode(error) === "EOF" || isClosedPipe(error)) return 0;
    throw error;
  }
}

/** Node's stream for `descriptor`, if that is a Windows console, where raw writes garble all but ASCII. */
function windowsConsole(descriptor: number): NodeJS.WriteStream | undefined {
  if (process.platform !== "win32" || (descriptor !== STDOUT && descriptor !== STDERR)) return undefined;
  try {
    if (!fstatSync(descriptor).isCharacterDevice()) return undefined;
  } catch {
    // Not every Node can stat a console, so let the stream tell.
  }
  const stream = descriptor === STDOUT ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

/** Writes all of `content`, however little the pipe takes at a time. */
export function writeAll(descriptor: number, content: Uint8Array | string): void {
  const stream = windowsConsole(descriptor);
  if (stream) {
    // The stream may write later, and the caller may reuse its buffer.
    stream.write(Buffer.from(content));
    return;
  }
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length; ) {
    written += whenReady(() => writeSync(descriptor, bytes, written, bytes.length - written));
  }
}
