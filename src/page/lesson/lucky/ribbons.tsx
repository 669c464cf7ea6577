import type { JSX } from "preact";
import { clamp } from "../../common/drawing/geometry.js";
import { useWords } from "../words/catalogue.js";
import type { Move, Piece } from "./moves.js";
import { isNumbered, STRIP_HEIGHT, Strip } from "./strip.js";

const RIBBON_HEIGHT = 72;
const PIN_RADIUS = 9;
const PIN_HEIGHT = 30;
/** One character in 20,000 would be too thin to see. */
const THINNEST_PIECE = 2;

interface Props {
  readonly hidden: Uint8Array;
  readonly above: Int32Array;
  readonly below: Int32Array;
  readonly moves: readonly Move[];
  readonly pieces: readonly Piece[];
  readonly width: number;
}

/** One order above another, with a ribbon from each group's old place to its new one. */
export function Ribbons({ hidden, above, below, moves, pieces, width }: Props): JSX.Element {
  const { lucky } = useWords();
  const unit = width / hidden.length;
  const margin = isNumbered(hidden.length, width) ? 16 : 0;
  const top = margin + STRIP_HEIGHT;
  const bottom = top + RIBBON_HEIGHT;
  const pinTop = bottom + STRIP_HEIGHT + margin;
  const ribbon = ({ from, to, size }: Move, thinnest: number): string => {
    const breadth = Math.max(size * unit - Math.min(3, unit * size * 0.3), thinnest);
    const [upper, lower] = [from, to].map((place) => (place + size / 2) * unit - breadth / 2);
    const middle = (top + bottom) / 2;
    const down = `M${upper} ${top}C${upper} ${middle} ${lower} ${middle} ${lower} ${bottom}`;
    return `${down}h${breadth}C${lower + breadth} ${middle} ${upper + breadth} ${middle} ${upper + breadth} ${top}Z`;
  };
  return (
    <svg
      role="img"
      aria-label={lucky.moved}
      width={width}
      height={pinTop + (pieces.length > 0 ? PIN_HEIGHT : 0)}
    >
      {moves.map((move) => (
        <path key={move.from} class="ribbon" d={ribbon(move, pieces.length > 0 ? 0 : THINNEST_PIECE)} />
      ))}
      {pieces.map((piece) => (
        <path key={piece.from} class="ribbon counted" d={ribbon(piece, THINNEST_PIECE)} />
      ))}
      <Strip hidden={hidden} order={above} width={width} y={margin} numbers="above" />
      <Strip hidden={hidden} order={below} width={width} y={bottom} numbers="below" />
      <Pins pieces={pieces} unit={unit} width={width} y={pinTop} />
    </svg>
  );
}

interface PinsProps {
  readonly pieces: readonly Piece[];
  readonly unit: number;
  readonly width: number;
  readonly y: number;
}

/** Each piece's letter, as near to it as the other letters allow. */
function Pins({ pieces, unit, width, y }: PinsProps): JSX.Element {
  const inOrder = [...pieces].sort((a, b) => a.to - b.to);
  const pitch = Math.min(2 * PIN_RADIUS + 2, width / Math.max(1, pieces.length));
  let free = pitch / 2;
  return (
    <g transform={`translate(0 ${y})`}>
      {inOrder.map(({ name, to, size }, at) => {
        const target = (to + size / 2) * unit;
        const x = clamp(target, free, width - (inOrder.length - at - 0.5) * pitch);
        free = x + pitch;
        return (
          <g key={name} class="pin">
            <path d={`M${to * unit + 1} 2H${(to + size) * unit - 1}M${target} 2L${x} 12`} />
            <circle cx={x} cy={PIN_HEIGHT - PIN_RADIUS - 1} r={PIN_RADIUS} />
            <text x={x} y={PIN_HEIGHT - PIN_RADIUS - 1}>
              {name}
            </text>
          </g>
        );
      })}
    </g>
  );
}
