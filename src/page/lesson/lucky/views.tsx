import type { ComponentChildren, JSX } from "preact";
import { type Group, lineUp, shortfall } from "../../../balance/certificate.js";
import { join } from "../../../balance/stretch.js";
import { identity } from "../../../base/identity.js";
import { formatThousands } from "../../../base/quote.js";
import type { LuckyFinding } from "../../../problems/lucky/check.js";
import { MOST_QUERIES } from "../../../problems/lucky/statement.js";
import { Curve, CurveLegend } from "./curve.js";
import type { Dialogue, Exchange } from "./dialogue.js";

import { FirstReplyView, ReplyView } from "./reply-view.js";
import { Ribbons } from "./ribbons.js";
import { isNumbered, STRIP_HEIGHT, Strip, stripKey } from "./strip.js";

/** In a longer string the first groups are too small to see, and get a close-up. */
const LONGEST_WITHOUT_CLOSE_UP = 400;
/** The shuffle is drawn by following no more positions than this. */
const MOST_THREADS = 120;

interface Props {
  readonly hidden: Uint8Array;
  readonly width: number;
}

function Panel({
  title,
  note,
  children,
}: {
  title: string;
  note?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel">
      <h3>
        {title} <span class="note">{note}</span>
      </h3>
      {children}
    </section>
  );
}

export function QueryMeter({ asked }: { asked: number }): JSX.Element {
  return (
    <p class="meter">
      <span>
        <strong>{asked}</strong> of {MOST_QUERIES} queries
      </span>
      <span class="track">
        <span class="used" style={{ width: `${(100 * asked) / MOST_QUERIES}%` }} />
      </span>
    </p>
  );
}

function HiddenString({ hidden, width }: Props): JSX.Element {
  const margin = isNumbered(hidden.length, width) ? 16 : 0;
  return (
    <Panel title="The hidden string" note={`Only the judge sees it. ${stripKey(hidden.length, width)}`}>
      <svg role="img" aria-label="The hidden string" width={width} height={margin + STRIP_HEIGHT}>
        <Strip hidden={hidden} order={identity(hidden.length)} width={width} y={margin} numbers="above" />
      </svg>
    </Panel>
  );
}

/** Before the first query. */
export function OpeningView({ hidden, width }: Props): JSX.Element {
  return (
    <>
      <QueryMeter asked={0} />
      <HiddenString hidden={hidden} width={width} />
      <Panel title="Its balance as it stands" note="A four goes up and a seven goes down.">
        <Curve hidden={hidden} order={identity(hidden.length)} width={width} height={240} />
      </Panel>
    </>
  );
}

/** After the first query. */
export function ShuffleView({ hidden, exchange, width }: Props & { exchange: Exchange }): JSX.Element {
  const { query } = exchange;
  const stride = Math.ceil(query.length / MOST_THREADS);
  const moves = Array.from({ length: query.length / stride }, (_, at) => ({
    from: query[at * stride],
    to: at * stride,
    size: 1,
  }));
  return (
    <>
      <QueryMeter asked={1} />
      <Panel title="The hidden string above, query 1 below" note={stripKey(hidden.length, width)}>
        <Ribbons
          hidden={hidden}
          above={identity(hidden.length)}
          below={query}
          moves={moves}
          pieces={[]}
          width={width}
        />
        <FirstReplyView hidden={hidden} exchange={exchange} />
      </Panel>
      <LineUp hidden={hidden} groups={exchange.learnt} width={width} />
    </>
  );
}

/** After a later query, the one with this `index`. */
export function ExchangeView({
  hidden,
  dialogue,
  index,
  width,
}: Props & { dialogue: Dialogue; index: number }): JSX.Element {
  const { 0: first, [index]: exchange } = dialogue.exchanges;
  const { query, reply, moves, pieces } = exchange;
  return (
    <>
      <QueryMeter asked={index + 1} />
      <HiddenString hidden={hidden} width={width} />
      <Panel
        title={`Query 1 above, query ${index + 1} below`}
        note={`Replies ${formatThousands(first.reply)} and ${formatThousands(reply)}.`}
      >
        <Ribbons
          hidden={hidden}
          above={first.query}
          below={query}
          moves={moves}
          pieces={pieces}
          width={width}
        />
        <ReplyView exchange={exchange} />
      </Panel>
      <LineUp hidden={hidden} groups={exchange.learnt} width={width} />
    </>
  );
}

/** How far the groups of known count are from a certificate. */
function LineUp({ hidden, groups, width }: Props & { groups: readonly Group[] }): JSX.Element {
  const line = lineUp(groups);
  const lack = shortfall(line);
  return (
    <Panel
      title={
        line.length === 1
          ? "One group, with a known count"
          : `The best line-up of the ${formatThousands(line.length)} groups counted`
      }
      note={
        lack > 0
          ? `At worst it dips ${formatThousands(lack)} below zero.`
          : "It can no longer dip below zero."
      }
    >
      <Curve hidden={hidden} order={join(line)} line={line} width={width} height={140} />
      <CurveLegend />
    </Panel>
  );
}

/** The answer, and why it holds. */
export function CertificateView({ hidden, dialogue, width }: Props & { dialogue: Dialogue }): JSX.Element {
  const { groups, order, queryCount } = dialogue;
  const start =
    hidden.length > LONGEST_WITHOUT_CLOSE_UP ? leading(groups, 10 * Math.sqrt(hidden.length)) : [];
  return (
    <>
      <QueryMeter asked={queryCount} />
      <HiddenString hidden={hidden} width={width} />
      <Panel
        title="The answer and its certificate"
        note="Each group has no more sevens than the balance before it."
      >
        <Curve
          hidden={hidden}
          order={order}
          line={groups}
          width={width}
          height={start.length > 1 ? 190 : 240}
        />
      </Panel>
      {start.length > 1 && (
        <Panel
          title={`Close-up of the first ${formatThousands(join(start).length)} places`}
          note="Small groups lead the way for larger ones."
        >
          <Curve hidden={hidden} order={join(start)} line={start} width={width} height={120} />
        </Panel>
      )}
      <CurveLegend />
    </>
  );
}

/** The checker's view of an answer. */
export function AnswerView({ hidden, finding, width }: Props & { finding: LuckyFinding }): JSX.Element {
  const fault = finding.kind === "too-many-sevens" ? finding.prefixLength : undefined;
  return (
    <>
      <HiddenString hidden={hidden} width={width} />
      {finding.kind !== "malformed" && (
        <Panel title="The balance of your answer" note="It must never fall below zero.">
          <Curve hidden={hidden} order={finding.order} fault={fault} width={width} height={220} />
        </Panel>
      )}
    </>
  );
}

/** The groups that lie wholly within the first `places` of a line-up. */
function leading(line: readonly Group[], places: number): Group[] {
  let end = 0;
  return line.filter(({ positions }) => {
    end += positions.length;
    return end <= places;
  });
}
