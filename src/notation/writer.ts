import { formatCycles } from "../permutation/notation/format-cycles.js";
import type { NumberWriter } from "../text/number-writer.js";
import { BRACKETS, type Notation, runTogether } from "./notation.js";

/** The identity on 12 points is `( 12 )`, since `(12)` is a swap in books. */
function plainCycles(images: Int32Array, { separator, base }: Notation): string {
  const cycles = formatCycles(images, { oneBased: base === 1, separator });
  return runTogether(cycles, base) ? `( ${cycles.slice(1, -1)} )` : cycles;
}

/** SymPy names a fixed last point first: after other cycles, `(3)` would ask for the image of 3. */
function sympyCycles(images: Int32Array, separator: string): string {
  const cycles = formatCycles(images, { separator });
  const last = images.length - 1;
  const cut = images[last] === last ? cycles.lastIndexOf("(") : 0;
  return `Permutation${cycles.slice(cut)}${cycles.slice(0, cut)}`;
}

function writeTwoLines(writer: NumberWriter, images: Int32Array, { separator, base }: Notation): void {
  const width = String(images.length - 1 + base).length;
  const writeCell = (value: number, point: number): void =>
    writer.ascii(String(value + base).padStart(point === 0 ? width : width + 1));
  for (let point = 0; point < images.length; point++) writeCell(point, point);
  writer.ascii(separator);
  images.forEach(writeCell);
}

export function writePermutation(writer: NumberWriter, images: Int32Array, notation: Notation): void {
  const { form, separator, base } = notation;
  if (form === "cycles") writer.ascii(plainCycles(images, notation));
  else if (form === "SymPy cycles") writer.ascii(sympyCycles(images, separator));
  else if (form === "two-line") writeTwoLines(writer, images, notation);
  else {
    writer.ascii(BRACKETS[form][0]);
    writer.numbers(images, base, separator);
    writer.ascii(BRACKETS[form][1]);
  }
}
