import type { JSX } from "preact";
import { Arrow, arc, loop, type Shaft } from "../../common/drawing/arrow.js";
import { clamp, heading, mix, type Point, polar, xy } from "../../common/drawing/geometry.js";
import { Scroller } from "../../common/drawing/scroller.js";
import { type FamilyLayout, type Link, MEMBER_RADIUS } from "./layout.js";

/** How a member is drawn. Each kind differs from the others in outline or sign as well as in colour. */
export interface Look {
  readonly kind: "waiting" | "ready" | "speaking" | "spoken" | "faulty";
  /** A turn, or a sign, at the member's shoulder. */
  readonly badge?: string;
}

export type LinkKind = "plain" | "done" | "active" | "faulty";

interface Props {
  readonly layout: FamilyLayout;
  readonly width: number;
  /** Whether the rows are generations, as they are in a family with no cycle. */
  readonly generations: boolean;
  /** The member to keep in view. */
  readonly focus: number | undefined;
  lookOf(member: number): Look;
  kindOf(link: Link): LinkKind;
}

const SMALLEST_SCALE = 0.7;
const WIDEST_STRETCH = 1.7;
/** How far an arrow leans from upright, at its ends, towards where it is going. */
const FAN = 0.8;
const DRAWING_ORDER: LinkKind[] = ["done", "plain", "active", "faulty"];

export function Tree({ layout, width, generations, focus, lookOf, kindOf }: Props): JSX.Element {
  const { rowCount, rowHeight } = layout;
  const roomy = width >= 560;
  const gutter = roomy ? 100 : 26;
  const scale = clamp(width / (layout.width + gutter), SMALLEST_SCALE, 1);
  const fullWidth = Math.max(width / scale, layout.width + gutter);
  const stretch = Math.min((fullWidth - gutter) / layout.width, WIDEST_STRETCH);
  const left = Math.max(gutter, (fullWidth - layout.width * stretch) / 2);
  const placed = ({ x, y }: Point): Point => ({ x: left + x * stretch, y });
  const places = layout.places.map(placed);
  const height = rowCount * rowHeight;
  const shown = (kind: LinkKind): boolean => layout.routed || kind === "active" || kind === "faulty";
  return (
    <Scroller label="The family">
      <svg
        role="img"
        aria-label="The family, with an arrow from each parent down to each child"
        width={Math.floor(fullWidth * scale)}
        height={height * scale}
        viewBox={`0 0 ${fullWidth} ${height}`}
      >
        {generations &&
          Array.from({ length: rowCount }, (_, row) => (
            <g key={row} transform={`translate(0 ${row * rowHeight})`}>
              {row % 2 === 0 && <rect class="band" width={fullWidth} height={rowHeight} rx={10} />}
              <text
                class="label start"
                style={{ fontSize: `${12 / Math.sqrt(scale)}px` }}
                x={10}
                y={rowHeight / 2}
              >
                {roomy ? `generation ${row + 1}` : row + 1}
              </text>
            </g>
          ))}
        {DRAWING_ORDER.filter(shown).map((kind) =>
          layout.links
            .filter((link) => kindOf(link) === kind)
            .map(({ parent, child, via }) => (
              <Arrow
                key={`${parent} ${child}`}
                kind={kind}
                head={kind === "faulty" ? 12 : 9}
                shaft={shaftOf(places[parent], places[child], via?.map(placed))}
              />
            )),
        )}
        {places.map((place, member) => (
          <g key={member} transform={`translate(${xy(place)})`} data-followed={member === focus}>
            <Member look={lookOf(member)} name={String(member + 1)} radius={MEMBER_RADIUS} />
          </g>
        ))}
      </svg>
    </Scroller>
  );
}

export function Member({ look, name, radius }: { look: Look; name?: string; radius: number }): JSX.Element {
  const { kind, badge } = look;
  const badgeWidth = Math.max(18, 6 + 6.5 * (badge?.length ?? 0));
  return (
    <g class={`member ${kind}`}>
      {kind === "speaking" && <circle class="halo" r={radius + 4} />}
      <circle class="disc" r={radius} />
      <text>{name}</text>
      {badge && (
        <g class="badge" transform={`translate(${radius + badgeWidth / 2 - 6}  ${-0.25 * radius})`}>
          <rect x={-badgeWidth / 2} y={-9} width={badgeWidth} height={18} rx={9} />
          <text>{badge}</text>
        </g>
      )}
    </g>
  );
}

/** A smooth line that crosses each row upright, and fans out a little from the members at its ends. */
function shaftOf(from: Point, to: Point, via: readonly Point[] | undefined): Shaft {
  if (from === to) return loop(from, MEMBER_RADIUS, Math.PI);
  if (!via) return arc(from, to, 0.25, MEMBER_RADIUS + 3);
  const upright = (Math.sign(to.y - from.y) * Math.PI) / 2;
  // An arrow that runs up, as on a cycle, swings aside so as to hide none that runs down.
  const swing = to.y < from.y && via.length === 0 ? 0.7 : 0;
  const leaving = mix(upright, heading(from, via[0] ?? to), FAN) + swing;
  const arriving = mix(upright, heading(via.at(-1) ?? from, to), FAN) - swing;
  const tip = polar(to, -MEMBER_RADIUS - 3, arriving);
  const stops = [
    { point: polar(from, MEMBER_RADIUS, leaving), angle: leaving },
    ...via.map((point) => ({ point, angle: upright })),
    { point: tip, angle: arriving },
  ];
  const curves = stops.slice(1).map(({ point, angle }, at) => {
    const last = stops[at];
    const pull = 0.5 * Math.abs(point.y - last.point.y);
    return `C${xy(polar(last.point, pull, last.angle))} ${xy(polar(point, -pull, angle))} ${xy(point)}`;
  });
  return { path: `M${xy(stops[0].point)}${curves.join("")}`, tip, angle: arriving };
}
