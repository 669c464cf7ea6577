import type { JSX } from "preact";

export const STRIP_HEIGHT = 26;
/** The narrowest cell in which a digit, and then a position above it, can be read. */
const DIGIT_WIDTH = 10;
const POSITION_WIDTH = 15;
const BAR_WIDTH = 3;

interface Props {
  readonly hidden: Uint8Array;
  /** The positions to show, from left to right. */
  readonly order: Int32Array;
  readonly width: number;
  readonly y: number;
  /** On which side to number the positions, if there is room. */
  readonly numbers?: "above" | "below";
}

/** Whether a strip has the room to number its positions. */
export function isNumbered(length: number, width: number): boolean {
  return width / length >= POSITION_WIDTH;
}

/** Whether a strip is too crowded for digits, and shows bars. */
export function isBarred(length: number, width: number): boolean {
  return width / length < DIGIT_WIDTH;
}

/** The string in some order: digit by digit, or as bars that stand as high as their share of fours. */
export function Strip({ hidden, order, width, y, numbers }: Props): JSX.Element {
  const cell = width / order.length;
  if (isBarred(order.length, width)) {
    return (
      <g transform={`translate(0 ${y})`}>
        <rect class="seven" width={width} height={STRIP_HEIGHT} />
        <path class="four" d={bars(hidden, order, width)} />
      </g>
    );
  }
  return (
    <g transform={`translate(0 ${y})`}>
      {Array.from(order, (position, place) => (
        <g key={position} class="cell" transform={`translate(${(place + 0.5) * cell})`}>
          <Digit digit={hidden[position]} width={cell - 1.5} />
          {numbers && isNumbered(order.length, width) && (
            <text
              class="label position"
              style={{ fontSize: `${Math.min(10, 0.55 * cell)}px` }}
              y={numbers === "above" ? -8 : STRIP_HEIGHT + 9}
            >
              {position + 1}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

function Digit({ digit, width }: { digit: number; width: number }): JSX.Element {
  return (
    <g class={digit === 4 ? "four" : "seven"}>
      <rect x={-width / 2} width={width} height={STRIP_HEIGHT} rx={3} />
      <text y={STRIP_HEIGHT / 2}>{digit}</text>
    </g>
  );
}

/** One outline for all the bars, so that the cost of drawing does not grow with the string. */
function bars(hidden: Uint8Array, order: Int32Array, width: number): string {
  const barCount = Math.min(order.length, Math.floor(width / BAR_WIDTH));
  let path = `M0 ${STRIP_HEIGHT}`;
  for (let bar = 1, place = 0; bar <= barCount; bar++) {
    const [start, end] = [place, Math.round((bar * order.length) / barCount)];
    let fours = 0;
    while (place < end) if (hidden[order[place++]] === 4) fours++;
    path += `V${(STRIP_HEIGHT * (1 - fours / (end - start))).toFixed(1)}H${((end * width) / order.length).toFixed(1)}`;
  }
  return `${path}V${STRIP_HEIGHT}Z`;
}
