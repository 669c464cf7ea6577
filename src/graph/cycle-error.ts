import { describe } from "../base/describe.js";
import { formatThousands } from "../base/quote.js";

const MOST_SHOWN = 10;

/** There is no order, and `cycle` shows why. */
export class CycleError<Node = unknown> extends Error {
  override readonly name = "CycleError";
  readonly code = "ORDINO_CYCLE";
  /** Each node once, in edge direction; an edge leads from the last back to the first. */
  readonly cycle: Node[];

  /** The message names each node by its `key`, and stays short however long the cycle is. */
  constructor(cycle: Node[], key: (node: Node) => unknown = (node) => node) {
    const names = cycle.slice(0, MOST_SHOWN).map((node) => describe(key(node)));
    if (cycle.length > MOST_SHOWN) names.push(`… ${formatThousands(cycle.length - MOST_SHOWN)} more`);
    super(`expected no cycle, found ${names.join(" → ")} → ${names[0]}`);
    this.cycle = cycle;
  }
}
