import { type Point, polar } from "../../common/drawing/geometry.js";

export const MARK_RADIUS = 15;
/** From one mark to the next: room for two marks and an arrow. */
const PITCH = 68;
/** A long ring sets its marks closer, to stay legible for longer. */
const LONG_PITCH = 48;
const LONG_RING = 16;
/** Around a ring: room for its marks and for the numbers outside them. */
const RIM = 38;
const TIGHT_RIM = 27;

export interface Ring {
  readonly centre: Point;
  readonly radius: number;
  readonly length: number;
}

export interface BundleLayout {
  readonly width: number;
  readonly height: number;
  /** The photograph's rings, side by side. */
  readonly apart: readonly Ring[];
  /** The one ring that they become. */
  readonly woven: Ring;
}

/** Where the mark at `index`, or a dancer between two marks, stands; `outward` moves it off the ring. */
export function placeOn({ centre, radius, length }: Ring, index: number, outward = 0): Point {
  return polar(centre, radius + outward, angleOn(length, index));
}

/** Clockwise from the top. */
function angleOn(length: number, index: number): number {
  return (2 * Math.PI * index) / length - Math.PI / 2;
}

function radiusFor(length: number): number {
  if (length === 1) return 0;
  const pitch = length > LONG_RING ? LONG_PITCH : PITCH;
  return Math.max(38, pitch / (2 * Math.sin(Math.PI / length)));
}

/** One box that holds `count` rings of `length` both apart and woven, so that nothing around it moves. */
export function layOutBundle(count: number, length: number, wovenLength: number, room: number): BundleLayout {
  const cell = 2 * (radiusFor(length) + TIGHT_RIM);
  const wovenSide = wovenLength > 0 ? 2 * (radiusFor(wovenLength) + RIM) : 0;
  const fitting = Math.floor(Math.max(room, wovenSide) / cell);
  const rowCount = Math.ceil(count / Math.max(1, Math.min(fitting, Math.ceil(Math.sqrt(2 * count)))));
  const columns = count > 0 ? Math.ceil(count / rowCount) : 0;
  const width = length === 1 ? cell + 4 : Math.max(columns * cell, wovenSide);
  const height = Math.max(rowCount * cell, wovenSide) + (length === 1 ? 12 : 0);
  const apart = Array.from({ length: count }, (_, at) => ({
    centre: {
      x: width / 2 + ((at % columns) - (columns - 1) / 2) * cell,
      y: height / 2 + (Math.floor(at / columns) - (rowCount - 1) / 2) * cell,
    },
    radius: radiusFor(length),
    length,
  }));
  const centre = { x: width / 2, y: height / 2 };
  return { width, height, apart, woven: { centre, radius: radiusFor(wovenLength), length: wovenLength } };
}
