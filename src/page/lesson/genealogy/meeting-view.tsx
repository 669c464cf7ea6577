import type { JSX } from "preact";
import { Legend } from "../../common/drawing/legend.js";
import { useWords } from "../words/catalogue.js";
import type { FamilyLayout, Link } from "./layout.js";
import { type Meeting, readyAfter } from "./meeting.js";
import { CycleList, Queue } from "./queue.js";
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
  const { genealogy } = useWords();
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
      {stuck.length > 0 && <CycleList cycle={stuck} />}
      <Tree
        layout={layout}
        width={width}
        generations={cycle.length === 0}
        focus={stuck[0] ?? order[Math.max(turn - 1, 0)]}
        partner={stuck.at(1)}
        lookOf={lookOf}
        kindOf={kindOf}
      />
      <Legend
        entries={{
          [genealogy.waiting]: <Member look={{ kind: "waiting" }} radius={9} />,
          [genealogy.ready]: <Member look={{ kind: "ready" }} radius={9} />,
          [genealogy.speaking]: <Member look={{ kind: "speaking" }} radius={8} />,
          [genealogy.spoken]: <Member look={{ kind: "spoken" }} name="✓" radius={10} />,
          ...(stuck.length > 0 && {
            [genealogy.onCycle]: <Member look={{ kind: "faulty" }} name="✗" radius={10} />,
          }),
        }}
      />
      {!layout.routed && stuck.length === 0 && <p class="note">{genealogy.tooManyArrows}</p>}
      <dl class="queues">
        <Queue name={genealogy.next} members={ready} kindOf={() => "ready"} />
        <Queue
          name={genealogy.soFar}
          members={order.subarray(0, turn)}
          kindOf={(member) => lookOf(member).kind}
        />
      </dl>
    </>
  );
}
