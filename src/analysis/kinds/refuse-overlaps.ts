import { buildAdjacency } from "../../graph/indexed/adjacency.js";
import { strongComponents } from "../../graph/indexed/strong-components.js";
import type { GraphFile } from "../../model/graph-file.js";
import { FaultError } from "../../text/fault.js";
import { KIND_FAULTS } from "./faults.js";

/**
 * Refuses a plan with a cycle that may be no mistake: one that enters a task at its finish and leaves from its start,
 * as `1SS` with `2FF` does. That takes a link on each side of the task that is not finish-to-start. O(nodes + edges).
 */
export function refuseOverlaps(file: GraphFile): void {
  if (file.overlaps.size < 2) return;
  const [from, to] = [file.from.view(), file.to.view()];
  const { componentOf } = strongComponents(buildAdjacency(file.names.count, from, to));
  const cyclic = [...file.overlaps].filter(
    ([edge]) => from[edge] !== to[edge] && componentOf[from[edge]] === componentOf[to[edge]],
  );
  const into = new Map(cyclic.map(([edge, text]) => [to[edge], text]));
  for (const [edge, second] of cyclic) {
    const first = into.get(from[edge]);
    if (first === undefined) continue;
    throw new FaultError(KIND_FAULTS, { kind: "tasks-overlap", first, second }, { line: file.lineOf(edge) });
  }
}
