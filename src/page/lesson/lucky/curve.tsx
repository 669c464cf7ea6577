import { Fragment, type JSX } from "preact";
import { type Group, sevensOf } from "../../../balance/certificate.js";
import { clamp } from "../../common/drawing/geometry.js";
import { Legend } from "../../common/drawing/legend.js";
import { useWords } from "../words/catalogue.js";
import { balances, extremes, highest, lowest, worstBalances } from "./balances.js";
import { isNumbered, STRIP_HEIGHT, Strip } from "./strip.js";

/** Above the curve there is room for a row of labels. */
const TOP = 22;
const BOTTOM = 10;
const LABEL_HEIGHT = 14;
/** Wide enough for Cyrillic, and for a system whose font is broad. */
const LETTER_WIDTH = 7.5;
const BOLD_WIDTH = 9;
const NARROWEST_STRIPE = 7;

interface Props {
  readonly hidden: Uint8Array;
  readonly order: Int32Array;
  /** `order` cut into groups of known count, whose worst case is then drawn too. */
  readonly line?: readonly Group[];
  /** The length of the prefix that the checker rejects. */
  readonly fault?: number;
  readonly width: number;
  readonly height: number;
}

/** The balance along an order, above the string in that order. */
export function Curve({ hidden, order, line, fault, width, height }: Props): JSX.Element {
  const { lucky, signed } = useWords();
  const real = balances(hidden, order);
  const worst = line && worstBalances(line);
  const [low, high] = [lowest(worst ?? real), highest(real)];
  const gutter = 10 + BOLD_WIDTH * signed(hidden.length / 2).length;
  const room = width - gutter - 2;
  const x = (place: number): number => (place * room) / order.length;
  const y = (balance: number): number => TOP + ((high - balance) * (height - TOP - BOTTOM)) / (high - low);
  const crowded = line !== undefined && room / line.length < NARROWEST_STRIPE;
  const lower = worst ?? real;
  const ticks = [0, high, low].filter((tick, at) => at === 0 || Math.abs(y(tick) - y(0)) > LABEL_HEIGHT);
  return (
    <svg
      role="img"
      aria-label={lucky.curve(low, worst !== undefined)}
      width={width}
      height={height + STRIP_HEIGHT + (isNumbered(order.length, room) ? 18 : 0)}
    >
      <g transform={`translate(${gutter})`}>
        {line && !crowded && <Stripes line={line} unit={x(1)} height={height} />}
        <path class="surplus" d={`${trace(lower, x, (balance) => y(Math.max(balance, 0)))}V${y(0)}Z`} />
        <path class="deficit" d={`${trace(lower, x, (balance) => y(Math.min(balance, 0)))}V${y(0)}Z`} />
        <path class="zero" d={`M0 ${y(0)}H${room}`} />
        <path class="real" d={trace(real, x, y)} />
        {worst && <path class={crowded ? "worst fine" : "worst"} d={trace(worst, x, y)} />}
        {ticks.map((tick) => (
          <text key={tick} class={`label end ${tick < 0 ? "below" : ""}`} x={-6} y={y(tick)}>
            {signed(tick)}
          </text>
        ))}
        {fault !== undefined && (
          <g class="fault">
            <path d={`M${x(fault)} ${TOP}V${height}`} />
            <circle cx={x(fault)} cy={y(-1)} r={5} />
            <FaultLabel text={`✗ ${lucky.fault(fault)}`} x={x(fault)} room={room} />
          </g>
        )}
        <Strip hidden={hidden} order={order} width={room} y={height} numbers="below" />
      </g>
    </svg>
  );
}

function FaultLabel({ text, x, room }: { text: string; x: number; room: number }): JSX.Element {
  const half = (BOLD_WIDTH * text.length) / 2;
  return (
    <text x={clamp(x, half, room - half)} y={TOP / 2}>
      {text}
    </text>
  );
}

export function CurveLegend(): JSX.Element {
  const { legend } = useWords().lucky;
  return (
    <Legend
      entries={{
        [legend.real]: <path class="real" d="M-13 0H13" />,
        [legend.worst]: <path class="worst" d="M-13 0H13" />,
        [legend.counts]: <text class="label">2:1</text>,
      }}
    />
  );
}

/** A line through `values`. Of the values that share a pixel, only the least and the greatest are kept. */
function trace(values: Int32Array, x: (place: number) => number, y: (value: number) => number): string {
  const stride = Math.max(1, Math.floor(1 / x(1)));
  const kept = [0];
  for (let start = 1; start < values.length; start += stride) {
    const ends = extremes(values, start, Math.min(start + stride, values.length));
    kept.push(Math.min(...ends), Math.max(...ends));
  }
  return `M${kept.map((place) => `${x(place).toFixed(1)} ${y(values[place]).toFixed(1)}`).join("L")}`;
}

/** A stripe behind every other group, and the count of each group that has the room for it. */
function Stripes({
  line,
  unit,
  height,
}: {
  line: readonly Group[];
  unit: number;
  height: number;
}): JSX.Element {
  const { lucky } = useWords();
  let end = 0;
  return (
    <>
      {line.map((group, at) => {
        const width = group.positions.length * unit;
        const forms = [lucky.groupCounts(group.fours, sevensOf(group)), `${group.fours}:${sevensOf(group)}`];
        const count = forms.find(({ length }) => width > LETTER_WIDTH * length);
        end += width;
        return (
          <Fragment key={at}>
            {at % 2 === 0 && <rect class="band" x={end - width} width={width} height={height} />}
            {count && (
              <text class="label" x={end - width / 2} y={TOP / 2}>
                {count}
              </text>
            )}
          </Fragment>
        );
      })}
    </>
  );
}
