import { checkOptions } from "../../base/check-options.js";
import { identity } from "../../base/identity.js";
import { InputError } from "../../base/input-error.js";
import { IntList } from "../../base/int-list.js";
import { MAX_ITEMS } from "../../base/limits.js";
import { formatThousands } from "../../base/quote.js";
import { checkSize } from "../internal/check.js";
import { Scanner } from "./internal/scanner.js";

export interface ParseCyclesOptions {
  /** The number of points. Unless it is given, the largest point in the text is the last. */
  readonly size?: number | undefined;
  /** Whether the text numbers its points from 1. The result is numbered from 0 all the same. */
  readonly oneBased?: boolean | undefined;
}

/** Cycles as they were written: they may overlap. */
interface WrittenCycles {
  readonly points: Int32Array;
  /** Where each point stands in the text. */
  readonly positions: Int32Array;
  /** Cycle c fills `points` from `starts[c]` up to `starts[c + 1]`. */
  readonly starts: Int32Array;
  /** One more than the largest point. */
  readonly reach: number;
}

function badPoint(
  scanner: Scanner,
  low: number,
  high: number,
  mayClose: boolean,
  zeroHint: string,
): InputError {
  const point = high < low ? "no point" : `a point from ${low} to ${formatThousands(high)}`;
  const { position } = scanner;
  const isZero = low === 1 && scanner.takeNumber(0, 0) === 0;
  scanner.moveTo(position);
  return scanner.unexpected(mayClose ? `${point} or ")"` : point, isZero ? zeroHint : "");
}

function scanCycles(scanner: Scanner, low: number, high: number, zeroHint: string): WrittenCycles {
  const [points, positions, starts] = [new IntList(), new IntList(), new IntList()];
  let reach = 0;
  starts.push(0);
  while (!scanner.atEnd) {
    if (!scanner.take("(")) throw scanner.unexpected('"(" to begin a cycle');
    for (let afterComma = false; afterComma || !scanner.take(")"); afterComma = scanner.take(",")) {
      positions.push(scanner.position);
      const point = scanner.takeNumber(low, high) - low;
      if (point < 0) throw badPoint(scanner, low, high, !afterComma, zeroHint);
      points.push(point);
      reach = Math.max(reach, point + 1);
    }
    starts.push(points.length);
  }
  return { points: points.view(), positions: positions.view(), starts: starts.view(), reach };
}

function checkNoRepeat(
  scanner: Scanner,
  { points, positions, starts, reach }: WrittenCycles,
  low: number,
): void {
  // A bit for each point of the current cycle.
  const seen = new Int32Array((reach + 31) >> 5);
  for (let cycle = 1; cycle < starts.length; cycle++) {
    for (let at = starts[cycle - 1]; at < starts[cycle]; at++) {
      const point = points[at];
      if (seen[point >> 5] & (1 << point)) {
        scanner.moveTo(positions[at]);
        throw scanner.error(
          `expected each point once in a cycle, found ${point + low} twice in cycle ${cycle}`,
        );
      }
      seen[point >> 5] |= 1 << point;
    }
    for (let at = starts[cycle - 1]; at < starts[cycle]; at++) seen[points[at] >> 5] = 0;
  }
}

/** Works from the last cycle back: putting a cycle in front of a product only rotates its points' images. */
function multiply({ points, starts }: WrittenCycles, size: number): Int32Array {
  const images = identity(size);
  for (let cycle = starts.length - 1; cycle > 0; cycle--) {
    const [first, last] = [starts[cycle - 1], starts[cycle] - 1];
    if (first > last) continue;
    const firstImage = images[points[first]];
    for (let at = first; at < last; at++) images[points[at]] = images[points[at + 1]];
    images[points[last]] = firstImage;
  }
  return images;
}

/** `parseCycles`, with the caller's own advice for a 0 in a text that is numbered from 1. */
export function readCycles(
  text: string,
  { size, oneBased }: ParseCyclesOptions,
  zeroHint: string,
): Int32Array {
  const low = oneBased ? 1 : 0;
  const scanner = new Scanner(text);
  const written = scanCycles(scanner, low, low + (size ?? MAX_ITEMS) - 1, zeroHint);
  checkNoRepeat(scanner, written, low);
  return multiply(written, size ?? written.reach);
}

/** Reads cycle notation, such as `(0 2)(1,3)`. Cycles may overlap: the leftmost acts first. O(text + n). */
export function parseCycles(text: string, options: ParseCyclesOptions = {}): Int32Array {
  if (typeof text !== "string") throw new InputError(`expected cycles as a string, found ${typeof text}`);
  checkOptions(options, "{ size: 5 }");
  if (options.size !== undefined) checkSize(options.size);
  return readCycles(text, options, "; the points look numbered from 0, so leave out oneBased");
}
