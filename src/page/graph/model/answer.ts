import { identity } from "../../../base/identity.js";
import type { FeedbackArcs } from "../../../break-cycles/internal/feedback-arcs.js";
import { arrange } from "../../../formats/graph/query/arrange.js";
import { type ExplainedCuts, explainCuts } from "../../../formats/graph/query/cuts.js";
import { edgesOf, filterEdges, type Selection, select } from "../../../formats/graph/query/select.js";
import { type Arrangement, layersOf } from "../../../formats/graph/write/arrangement.js";
import { placesIn } from "../../../graph/internal/adjacency.js";
import type { Model } from "./model.js";

/** The order of a graph without the cuts that were `found`. With none, each cyclic group is kept together. */
export class Answer {
  readonly layers: readonly Int32Array[];
  /** Each node's place, layer after layer. Only an edge on a cycle can lead to an earlier place. */
  readonly placeOf: Int32Array;
  readonly layerOf: Int32Array;
  readonly cuts: ReadonlySet<number>;
  /** Whether this is an order in which all that is left of the graph holds. */
  readonly isOrder: boolean;
  private readonly selection: Selection;
  private readonly explained: ExplainedCuts | undefined;

  constructor(
    private readonly model: Model,
    readonly kept: ReadonlySet<number> = new Set(),
    found?: FeedbackArcs,
  ) {
    const { file, count, graphs, cyclic } = model;
    const nodes = identity(count);
    this.selection = { graph: graphs.after, nodes };
    if (found) {
      const placeOf = placesIn(found.order);
      const rest = filterEdges(edgesOf(file), (before, after) => placeOf[before] < placeOf[after]);
      this.selection = select(file, nodes, rest);
      this.explained = explainCuts({ nodeCount: count, ...edgesOf(file) }, found);
    }
    this.cuts = new Set(found?.edges);
    this.isOrder = found !== undefined || cyclic.groups.length === 0;
    const layered = this.arrangement({ layers: true });
    this.layers = [...layersOf(layered)];
    this.placeOf = placesIn(layered.order);
    this.layerOf = new Int32Array(count);
    for (const [layer, members] of this.layers.entries())
      for (const node of members) this.layerOf[node] = layer;
  }

  /** What `ordino sort` would write. */
  arrangement({ layers = false } = {}): Arrangement {
    const { file } = this.model;
    const options = { layers, allowCycles: true, names: file.labels.size > 0 };
    return arrange(file, this.selection, options) as Arrangement;
  }

  cutsIn(group: number): readonly number[] {
    return this.explained?.groups[group].edges ?? [];
  }

  /** The shortest cycle that a cut closes, from its start. Empty for an edge that is no cut. */
  cycleOf(edge: number): number[] {
    return this.explained && this.cuts.has(edge) ? this.explained.cycleOf(edge) : [];
  }
}
