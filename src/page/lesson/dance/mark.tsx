import type { JSX } from "preact";
import { type Point, polar, xy } from "../../common/drawing/geometry.js";

const HUES = 4;
/** For each hue but the first, which is round: corners, turn, and size against the circle. */
const POLYGONS = [
  [4, Math.PI / 4, 1.28],
  [4, 0, 1.26],
  [6, 0, 1.14],
];

/** The class that colours the `ring`-th ring of a family. */
export function hueOf(ring: number): string {
  return `hue-${ring % HUES}`;
}

interface Props {
  readonly at?: Point;
  readonly radius: number;
  /** Neighbouring rings differ in shape as well as in colour. */
  readonly ring?: number;
  readonly kind: "mark" | "dancer" | "dancer faulty";
  readonly name?: string | number;
}

/** A mark on the floor, drawn hollow, or a dancer, drawn solid. */
export function Mark({ at = { x: 0, y: 0 }, radius, ring = 0, kind, name }: Props): JSX.Element {
  const polygon = POLYGONS[(ring % HUES) - 1];
  return (
    <g class={`${kind} ${hueOf(ring)}`} transform={`translate(${xy(at)})`}>
      {polygon ? <path d={outline(polygon, radius)} /> : <circle r={radius} />}
      {name !== undefined && <text>{name}</text>}
    </g>
  );
}

function outline([corners, turn, size]: number[], radius: number): string {
  const corner = (at: number): string =>
    xy(polar({ x: 0, y: 0 }, size * radius, turn + (2 * Math.PI * at) / corners));
  return `M${Array.from({ length: corners }, (_, at) => corner(at)).join("L")}Z`;
}
