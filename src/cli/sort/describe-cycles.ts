import { counted, formatThousands, printable } from "../../base/quote.js";
import type { GraphFile } from "../../formats/graph/graph-file.js";
import { cyclePerComponent } from "../../graph/internal/cycles.js";
import { strongComponents } from "../../graph/internal/strong-components.js";
import type { Selection } from "./select.js";

/** For each node on one of `cycles`, the line of the first edge from it to the next; 0 if unknown. */
function linesOfSteps(file: GraphFile, cycles: readonly number[][]): Int32Array {
  const nextOf = new Int32Array(file.names.count).fill(-1);
  for (const cycle of cycles) {
    for (let step = 0; step < cycle.length; step++) nextOf[cycle[step]] = cycle[(step + 1) % cycle.length];
  }
  const lines = new Int32Array(file.names.count);
  for (let edge = 0; edge < file.from.length; edge++) {
    const node = file.from.values[edge];
    if (nextOf[node] === file.to.values[edge] && lines[node] === 0) lines[node] = file.lineOf(edge);
  }
  return lines;
}

/** The report on a graph without an order: one cycle for each cyclic group, an edge a line. */
export function* describeCycles(
  file: GraphFile,
  { graph, nodes }: Selection,
  labelled: boolean,
): Generator<string> {
  const { componentOf, count } = strongComponents(graph);
  const sizes = new Int32Array(count);
  for (const component of componentOf) sizes[component]++;
  const found = cyclePerComponent(graph);
  const cycles = found.map((cycle) => cycle.map((index) => nodes[index]));
  const lines = linesOfSteps(file, cycles);
  const show = (node: number): string => {
    const label = labelled ? file.labels.get(node) : undefined;
    return printable(label ? `${file.names.text(node)} (${label})` : file.names.text(node));
  };

  yield `no order exists: found ${counted(cycles.length, "group")} with a cycle\n`;
  for (const [index, cycle] of cycles.entries()) {
    const size = sizes[componentOf[found[index][0]]];
    yield `cycle of ${counted(cycle.length, "item")}${size > cycle.length ? `, in a group of ${formatThousands(size)}` : ""}:\n`;
    for (const [step, node] of cycle.entries()) {
      const line = lines[node] > 0 ? `  (line ${lines[node]})` : "";
      yield `  ${show(node)} -> ${show(cycle[(step + 1) % cycle.length])}${line}\n`;
    }
  }
  yield "Give --allow-cycles to order it anyway, with each group kept together.\n";
}
