import type { JSX } from "preact";
import { distance, heading, type Point, polar, xy } from "./geometry.js";

/** A line that ends in a head. */
export interface Shaft {
  readonly path: string;
  readonly tip: Point;
  /** Where the head points. */
  readonly angle: number;
}

export function Arrow({ shaft, kind, head = 8 }: { shaft: Shaft; kind: string; head?: number }): JSX.Element {
  const { path, tip, angle } = shaft;
  const barbs = [-0.42, 0.42].map((spread) => xy(polar(tip, -head, angle + spread)));
  return (
    <g class={`arrow ${kind}`}>
      <path class="shaft" d={path} />
      <path class="head" d={`M${xy(tip)}L${barbs.join("L")}Z`} />
    </g>
  );
}

/**
 * A clockwise arc between two centres that stops `gap` short of each. It turns by twice `bend` on the way,
 * so with a bend of π / m the arcs between m evenly spaced points make up their circle.
 */
export function arc(from: Point, to: Point, bend: number, gap: number): Shaft {
  const radius = Math.max(distance(from, to), 1) / (2 * Math.sin(bend));
  const centre = polar(from, radius, heading(from, to) - bend + Math.PI / 2);
  const trim = Math.min(gap / radius, 0.9 * bend);
  const start = heading(centre, from) + trim;
  const end = start + 2 * (bend - trim);
  const tip = polar(centre, radius, end);
  return {
    path: `M${xy(polar(centre, radius, start))}A${radius} ${radius} 0 0 1 ${xy(tip)}`,
    tip,
    // The head lies along the last few pixels of the arc, not along its final tangent.
    angle: end + Math.PI / 2 - 4 / radius,
  };
}

/** A loop from a disc back to itself, on the side `angle`. */
export function loop(centre: Point, radius: number, angle: number): Shaft {
  const [start, tip] = [-0.55, 0.55].map((side) => polar(centre, radius + 2, angle + side));
  const [out, back] = [-0.5, 0.5].map((side) => polar(centre, 3.2 * radius, angle + side));
  return { path: `M${xy(start)}C${xy(out)} ${xy(back)} ${xy(tip)}`, tip, angle: heading(back, tip) - 0.2 };
}
