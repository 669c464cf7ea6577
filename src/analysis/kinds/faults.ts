import { counted, quote } from "../../base/quote.js";
import type { EdgeKind } from "../../model/edge-kind.js";
import type { Wording } from "../../text/fault.js";

export type KindFault =
  | { kind: "no-such-kind"; asked: EdgeKind; known: readonly EdgeKind[] }
  | { kind: "tasks-overlap"; first: string; second: string }
  | { kind: "edges-give-way"; count: number; before: string; after: string; edgeKind: EdgeKind };

export const KIND_FAULTS: Wording<KindFault> = {
  "no-such-kind": ({ asked, known }) =>
    known.length > 0
      ? `expected ${known.join(", ")} or all for --kinds of this graph, found ${asked}`
      : "expected packages or sources for --kinds, found a graph whose edges have no kinds",
  "tasks-overlap": ({ first, second }) =>
    `the links ${quote(first)} and ${quote(second)} lie on a cycle that may only mean that tasks overlap, and ordino does not schedule; ` +
    "`ordino sort --allow-cycles` keeps such tasks together; for other questions, leave out one of the two links",
  "edges-give-way": ({ count, before, after, edgeKind }) =>
    `${counted(
      count,
      "dev, peer or optional dependency would close a cycle, and gives way:",
      "dev, peer or optional dependencies would close a cycle, and give way, such as",
    )} the ${edgeKind} dependency of ${quote(after)} on ${quote(before)}`,
};
