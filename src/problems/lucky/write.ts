import type { ByteSink } from "../../base/bytes.js";
import { textOf } from "../common/shapes.js";

const ZERO = 48;

/** Writes the test file of a hidden string, whose digits are the values 4 and 7. */
export function writeHidden(hidden: Uint8Array, output: ByteSink): void {
  const encoder = new TextEncoder();
  output(encoder.encode(`${hidden.length / 2}\n`));
  output(hidden.map((digit) => ZERO + digit));
  output(encoder.encode("\n"));
}

export function formatHidden(hidden: Uint8Array): string {
  return textOf(hidden, writeHidden);
}
