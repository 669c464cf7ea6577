import type { JSX } from "preact";
import type { Adjacency } from "../../../graph/internal/adjacency.js";
import type { GenealogyFinding } from "../../../problems/genealogy/check.js";
import { Arrow } from "../../common/drawing/arrow.js";
import { Legend, SAMPLE_SHAFT } from "../../common/drawing/legend.js";
import type { FamilyLayout, Link } from "./layout.js";
import { meetingOf } from "./meeting.js";
import { Queue } from "./meeting-view.js";
import { type LinkKind, type Look, Tree } from "./tree.js";

interface Props {
  readonly family: Adjacency;
  readonly layout: FamilyLayout;
  readonly finding: Exclude<GenealogyFinding, { kind: "malformed" }>;
  readonly width: number;
}

/** The family with each member's place in the reader's order, and the link that the checker found broken. */
export function AnswerView({ family, layout, finding, width }: Props): JSX.Element {
  const { turnOf } = meetingOf(family, finding.order);
  const broken = finding.kind === "child-first" ? [finding.parent, finding.child] : [];
  const lookOf = (member: number): Look =>
    broken.includes(member)
      ? { kind: "faulty", badge: `✗ ${turnOf[member]}` }
      : { kind: "spoken", badge: `${turnOf[member]}` };
  const kindOf = ({ parent, child }: Link): LinkKind =>
    parent === broken[0] && child === broken[1] ? "faulty" : "plain";
  return (
    <>
      <Tree layout={layout} width={width} generations focus={broken[1]} lookOf={lookOf} kindOf={kindOf} />
      {broken.length > 0 && (
        <Legend entries={{ "the child speaks first": <Arrow kind="faulty" shaft={SAMPLE_SHAFT} /> }} />
      )}
      <p class="note">The small numbers are places in your order. They must rise along every arrow.</p>
      <dl class="queues">
        <Queue name="Your order" members={finding.order} kindOf={(member) => lookOf(member).kind} />
      </dl>
    </>
  );
}
