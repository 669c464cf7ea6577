import type { JSX } from "preact";
import { Legend } from "../../common/drawing/legend.js";
import { numbered } from "../text.js";
import type { FamilyLayout, Link } from "./layout.js";
import { type Meeting, readyAfter } from "./meeting.js";
import { type LinkKind, type Look, Member, Tree } from "./tree.js";

interface Props {
  readonly meeting: Meeting;
  readonly layout: FamilyLayout;
  /** Empty when there is none. */
  readonly cycle: readonly number[];
  /** From 0, before anyone speaks, to one past the last speaker. */
  readonly turn: number;
  readonly width: number;
}

/** The family at one turn of the meeting. */
export function MeetingView({ meeting, layout, cycle, turn, width }: Props): JSX.Element {
  const { order, turnOf, freedAt } = meeting;
  const stuck = turn > order.length ? cycle : [];
  const lookOf = (member: number): Look => {
    if (stuck.includes(member)) return { kind: "faulty", badge: "✗" };
    if (turnOf[member] < turn) return { kind: "spoken", badge: "✓" };
    if (turnOf[member] === turn) return { kind: "speaking" };
    return { kind: freedAt[member] <= turn ? "ready" : "waiting" };
  };
  const kindOf = ({ parent, child }: Link): LinkKind => {
    if (stuck.includes(parent) && stuck[(stuck.indexOf(parent) + 1) % stuck.length] === child)
      return "faulty";
    if (turnOf[parent] === turn) return "active";
    return turnOf[parent] < turn ? "done" : "plain";
  };
  const ready = readyAfter(meeting, turn);
  return (
    <>
      <Tree
        layout={layout}
        width={width}
        generations={cycle.length === 0}
        focus={stuck[0] ?? order[Math.max(turn - 1, 0)]}
        lookOf={lookOf}
        kindOf={kindOf}
      />
      <Legend
        entries={{
          "waits for a parent": <Member look={{ kind: "waiting" }} radius={9} />,
          "may speak": <Member look={{ kind: "ready" }} radius={9} />,
          speaks: <Member look={{ kind: "speaking" }} radius={8} />,
          "has spoken": <Member look={{ kind: "spoken" }} name="✓" radius={10} />,
          ...(stuck.length > 0 && {
            "on the cycle": <Member look={{ kind: "faulty" }} name="✗" radius={10} />,
          }),
        }}
      />
      {!layout.routed && (
        <p class="note">There are too many arrows to draw at once, so only the speaker’s show.</p>
      )}
      <dl class="queues">
        <Queue name="May speak next" members={ready} kindOf={() => "ready"} />
        <Queue
          name="Order so far"
          members={order.subarray(0, turn)}
          kindOf={(member) => lookOf(member).kind}
        />
      </dl>
    </>
  );
}

interface QueueProps {
  readonly name: string;
  readonly members: ArrayLike<number>;
  kindOf(member: number): Look["kind"];
}

/** A named row of members. */
export function Queue({ name, members, kindOf }: QueueProps): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {members.length === 0 && <span class="note">nobody</span>}
        {numbered(members).map((number) => (
          <span key={number} class={`token ${kindOf(number - 1)}`}>
            {number}
          </span>
        ))}
      </dd>
    </div>
  );
}
