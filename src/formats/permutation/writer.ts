import { formatCycles } from "../../permutation/notation/format-cycles.js";
import type { NumberWriter } from "../text/number-writer.js";
import type { Notation } from "./reader.js";

/** The notation of a JSON array of images. */
export function jsonNotation({ base }: Notation): Notation {
  return { form: "bracketed images", separator: ",", base };
}

export function writePermutation(writer: NumberWriter, images: Int32Array, notation: Notation): void {
  const { form, separator, base } = notation;
  if (form === "bracketed images") writer.ascii("[");
  if (form === "cycles") writer.ascii(formatCycles(images, { oneBased: base === 1, separator }));
  else writer.numbers(images, base, separator);
  if (form === "bracketed images") writer.ascii("]");
}
