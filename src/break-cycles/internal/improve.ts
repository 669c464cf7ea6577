import type { Random } from "../../base/random.js";
import { Annealer } from "./anneal.js";
import { backwardEdges, type WeightedGraph } from "./edge-list.js";
import type { Group } from "./group.js";
import { putBack } from "./put-back.js";
import type { Steps } from "./steps.js";

/** Temperatures, as shares of the mean weight of a cut edge. */
const HOT = 0.35;
const WARM = 0.18;
const COLD = 0.05;
const SWEEPS = 30;
const HINTED_RUNS = 4;

interface Cooling {
  readonly heat?: number;
  /** The group's graph with other weights. */
  readonly graph?: WeightedGraph;
  readonly order?: Int32Array;
}

/** Anneals an order, by default the group's best, and puts back the edges that it can. */
export function* cool(
  group: Group,
  random: Random,
  sweeps: number,
  cooling: Cooling = {},
): Steps<Int32Array> {
  const { heat = HOT, graph = group.graph, order = group.order } = cooling;
  const meanWeight = group.cost / backwardEdges(graph, group.order).length;
  const annealer = new Annealer(graph, random);
  yield 30 * graph.from.length;
  return yield* putBack(graph, yield* annealer.run(order, sweeps, heat * meanWeight, COLD * meanWeight));
}

/** Looks for better orders without end: by following the solver's hint, and in runs of all lengths. */
export function* improve(group: Group, random: Random): Steps {
  for (let round = 1; ; round++) {
    for (let run = 0; run < HINTED_RUNS && group.hint; run++) yield* followHint(group, group.hint, random);
    // 1, 2, 1, 4, 1, 2, 1, 8, …: each length gets the same share of the work.
    const length = round & -round;
    group.offerOrder(yield* cool(group, random, SWEEPS * length, { heat: random.below(2) ? HOT : WARM }));
  }
}

/** Anneals with each edge made as much cheaper as the solver cuts of it, and then with the true weights. */
function* followHint(group: Group, hint: Float64Array, random: Random): Steps {
  const weight = group.graph.weight.map((whole, edge) => whole * (1.01 - hint[edge]));
  const order = yield* cool(group, random, SWEEPS, { heat: WARM, graph: { ...group.graph, weight } });
  group.offerOrder(yield* cool(group, random, SWEEPS, { heat: WARM, order }));
}
