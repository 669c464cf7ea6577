import { stableOrder } from "../../graph/internal/stable-order.js";
import { adjacencyOf, filterEdges } from "./edge-list.js";
import type { Group } from "./group.js";
import { PathFinder } from "./path-finder.js";
import { putBack } from "./put-back.js";
import { loadSolver } from "./solver.js";
import type { Clock } from "./steps.js";

/** Covers the cycles found so far, and adds those that survive, until none does. */
export async function searchGroups(
  groups: Group[],
  clock: Clock,
  wasm: BufferSource | undefined,
): Promise<void> {
  for (const group of groups) group.offerOrder(await clock.finish(putBack(group.graph, group.order)));
  for (const group of groups) {
    const { graph } = group;
    const { from, to, weight, nodeCount } = graph;
    const edgeOf = new Map(Array.from(from, (node, edge) => [node * nodeCount + to[edge], edge]));
    const highs = await loadSolver(wasm);
    await highs.withModel(async (model) => {
      model.options.set({ output_flag: false, mip_rel_gap: 0 });
      weight.forEach((cost, edge) => {
        model.addCol(cost < Infinity ? cost : 0, 0, cost < Infinity ? 1 : 0, { indices: [], values: [] });
        model.changeColIntegrality(edge, highs.constants.variableType.integer);
      });
      let cut: Float64Array = new Float64Array(from.length);
      while (!group.isSolved && clock.remainingMs > 0) {
        const rest = filterEdges(graph, (edge) => cut[edge] < 0.5);
        const order = stableOrder(adjacencyOf(rest));
        if (order.length === nodeCount) return group.offerOrder(order);
        const finder = new PathFinder(rest);
        for (let edge = 0; edge < rest.from.length; edge++) finder.add(edge);
        for (let edge = 0; edge < rest.from.length && clock.remainingMs > 0; edge++) {
          const path = finder.find(rest.to[edge], rest.from[edge]);
          const indices = path?.map(
            (node, at) => edgeOf.get(node * nodeCount + path[(at + 1) % path.length]) ?? 0,
          );
          if (indices) model.addRow(1, highs.infinity, { indices, values: indices.map(() => 1) });
        }
        model.options.set("time_limit", Math.min(clock.remainingMs / 1000, 1e9));
        if (model.run().modelStatus !== highs.constants.modelStatus.optimal) return;
        group.offerBound(model.getObjectiveValue());
        cut = model.getSolution().colValue;
        await clock.pause();
      }
    });
  }
}
