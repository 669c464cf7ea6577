import { buildAdjacency } from "../../graph/indexed/adjacency.js";
import { cyclePerComponent } from "../../graph/indexed/cycles.js";
import type { Context } from "./context.js";

const MAX_SHOWN = 8;

/** Finds each individual that is its own parent, and a shortest cycle in each other cyclic group. */
export function checkCycles(context: Context): void {
  const { file } = context;
  const [from, to] = [file.from.view(), file.to.view()];
  const isOwnParent = new Uint8Array(file.names.count);
  for (let edge = 0; edge < from.length; edge++) {
    const node = from[edge];
    if (node !== to[edge] || isOwnParent[node]) continue;
    isOwnParent[node] = 1;
    context.report({ kind: "own-parent", person: context.person(node) }, node, file.lineOf(edge));
  }

  // From child to parent, as the rows say it.
  const withoutLoops = (ends: Int32Array): Int32Array => ends.filter((_, edge) => from[edge] !== to[edge]);
  const cycles = cyclePerComponent(buildAdjacency(file.names.count, withoutLoops(to), withoutLoops(from)));
  const parentOf = new Int32Array(file.names.count).fill(-1);
  for (const cycle of cycles)
    for (const [at, node] of cycle.entries()) parentOf[node] = cycle[(at + 1) % cycle.length];
  const firstEdge = new Int32Array(file.names.count);
  for (let edge = from.length - 1; edge >= 0; edge--)
    if (parentOf[to[edge]] === from[edge]) firstEdge[to[edge]] = edge;

  for (const cycle of cycles) {
    const steps = cycle.slice(0, MAX_SHOWN).map((node) => ({
      parent: context.person(parentOf[node]),
      line: file.lineOf(firstEdge[node]),
      family: file.families?.idOf(file.families.familyOf[firstEdge[node]]),
    }));
    const [first] = cycle;
    context.report(
      { kind: "own-ancestor", person: context.person(first), steps, generations: cycle.length },
      first,
      steps[0].line,
    );
  }
}
