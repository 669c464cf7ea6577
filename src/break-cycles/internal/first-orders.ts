import { Random } from "../../base/random.js";
import { depthFirstOrder } from "./depth-first-order.js";
import type { Group } from "./group.js";
import { cool } from "./improve.js";
import type { Steps } from "./steps.js";

const SWEEPS = 12;

/** The least that an answer needs: for each group, an order in which no edge can be put back. */
export function* firstOrders(groups: readonly Group[], mustStop: () => boolean): Steps {
  for (const group of groups) {
    const cooling = cool(group, new Random(0), SWEEPS);
    let order: Int32Array | undefined;
    while (!order && !mustStop()) {
      const step = cooling.next();
      if (step.done) order = step.value;
      else yield step.value;
    }
    group.setOrder(order ?? depthFirstOrder(group.graph, group.order));
  }
}
