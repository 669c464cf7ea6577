import type { Highs, Model } from "highs";
import type { Group } from "./group.js";
import type { Cycle } from "./uncovered-cycles.js";

/** A part of the search: the edges that it has decided, to cut (1) or to leave (0). */
export type Decisions = ReadonlyMap<number, 0 | 1>;

/** The covering problem of a group: the cheapest edges that meet each of some of its cycles. */
export class Cover {
  cycles: Cycle[] = [];
  /** What the solver pays for each edge; 0 for one that must stay. */
  readonly costs: Float64Array;
  /** The solver's costs are weights times this, which suits its tolerances. */
  readonly scale: number;

  /** The group's cycles have been packed. */
  constructor(
    readonly highs: Highs,
    readonly group: Group,
  ) {
    const { graph, unit, lowerBound } = group;
    this.scale = unit > 0 && lowerBound / unit < 1e9 ? 1 / unit : 1e6 / lowerBound;
    // The edges that the packing used up are an answer, and cost at most nodeCount × its bound.
    const tooDear = 2 * graph.nodeCount * lowerBound;
    this.costs = graph.weight.map((weight) =>
      weight < Infinity ? Math.min(weight, tooDear) * this.scale : 0,
    );
  }

  /** The number of entries in the solver's matrix, with one for each row and column. */
  get size(): number {
    return this.cycles.reduce((sum, cycle) => sum + cycle.length + 1, this.costs.length);
  }

  /** A model with a column for each edge and no row. The caller disposes of it. */
  createModel(): Model {
    const model = this.highs.createModel();
    model.options.set({ output_flag: false, presolve: "off" });
    const zeros = new Float64Array(this.costs.length);
    model.addVars(zeros, zeros);
    model.changeColsCost(this.allColumns, this.costs);
    return model;
  }

  get allColumns(): { kind: "range"; from: number; to: number } {
    return { kind: "range", from: 0, to: this.costs.length - 1 };
  }

  /** How little and how much of each edge may be cut. */
  limits(decisions: Decisions): [lower: Float64Array, upper: Float64Array] {
    const lower = new Float64Array(this.costs.length);
    const upper = this.group.graph.weight.map((weight) => (weight < Infinity ? 1 : 0));
    for (const [edge, share] of decisions) lower[edge] = upper[edge] = share;
    return [lower, upper];
  }

  addRows(model: Model, cycles: readonly Cycle[]): void {
    if (cycles.length === 0) return;
    const starts = new Int32Array(cycles.length + 1);
    for (const [row, cycle] of cycles.entries()) starts[row + 1] = starts[row] + cycle.length;
    const indices = Int32Array.from(cycles.flat());
    const values = new Float64Array(indices.length).fill(1);
    model.addRows({
      lower: new Float64Array(cycles.length).fill(1),
      upper: new Float64Array(cycles.length).fill(this.highs.infinity),
      matrix: { format: "csr", numRows: cycles.length, numCols: this.costs.length, starts, indices, values },
    });
  }

  /**
   * What every cover within the limits costs at least, in weights. By weak duality this holds for any
   * prices of the cycles, so it takes nothing from the solver on trust.
   */
  boundFrom(prices: Float64Array, [lower, upper]: readonly Float64Array[]): number {
    const left = this.costs.slice();
    let bound = 0;
    for (const [row, cycle] of this.cycles.entries()) {
      if (!(prices[row] > 0)) continue;
      bound += prices[row];
      for (const edge of cycle) left[edge] -= prices[row];
    }
    for (let edge = 0; edge < left.length; edge++)
      bound += left[edge] * (left[edge] < 0 ? upper : lower)[edge];
    return this.group.settle(bound / this.scale);
  }
}
