import { chainsBetween } from "../../../analysis/chains.js";
import { EdgeLines } from "../../../analysis/edge-lines.js";
import { ItemFinder } from "../../../analysis/item-finder.js";
import { graphOf } from "../../../analysis/select.js";
import { InputError } from "../../../base/input-error.js";
import { counted, quote } from "../../../base/quote.js";
import type { GraphFile } from "../../../model/graph-file.js";
import { Exit } from "../../common/exit.js";
import { withGraph } from "../../common/graph/with-graph.js";
import { Wording } from "../../common/graph/wording.js";
import { printAnswer, printJson, type QuestionOptions } from "../common/answer.js";

/** `chains` has one chain, or one each way for two items on a cycle. */
function* describe(file: GraphFile, chains: readonly number[][], wording: Wording): Generator<string> {
  const lines = new EdgeLines(file, chains.flat());
  for (const chain of chains) {
    const [earlier, later] = [chain[0], chain[chain.length - 1]].map(wording.item);
    const claim = file.sources ? `${later} needs ${earlier}` : `${earlier} comes before ${later}`;
    yield `${claim}, by ${counted(chain.length - 1, wording.edgeNoun)}:\n`;
    yield* wording.chain(chain, lines);
  }
  if (chains.length > 1) yield "Each comes before the other, so they lie on a cycle.\n";
  yield wording.legend;
}

export function run(a: string, b: string, path = "-", options: QuestionOptions): Promise<number> {
  return withGraph(path, { kinds: "all", allowCycles: true, ...options }, ({ file }) => {
    const finder = new ItemFinder(file);
    const [first, second] = [finder.get(a), finder.get(b)];
    if (first === second)
      throw new InputError(`expected two items, found ${quote(file.names.text(first))} twice`);
    const chains = chainsBetween(graphOf(file), first, second);
    // Someone who asks by name cannot read an answer in ids alone.
    const isByName = [a, b].some((text) => file.names.find(text) === undefined);
    const wording = new Wording(file, options.names || (isByName && !options.json));
    if (options.json) printJson({ path: chains[0]?.map(wording.json) });
    else if (chains.length > 0) printAnswer(describe(file, chains, wording));
    else
      printAnswer([
        `No chain leads from ${wording.item(first)} to ${wording.item(second)}, or back: either may come first.\n`,
      ]);
    return chains.length > 0 ? Exit.done : Exit.no;
  });
}
