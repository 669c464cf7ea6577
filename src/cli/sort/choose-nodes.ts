import { ItemFinder } from "../../analysis/item-finder.js";
import { nodesWithin } from "../../analysis/select.js";
import { readInput } from "../../io/input.js";
import type { GraphFile } from "../../model/graph-file.js";
import { decodeFile } from "../../text/encoding.js";
import { inFile } from "../common/exit.js";
import { reportNotes } from "../common/graph/with-graph.js";
import { changedItems } from "./changed.js";
import { parsePaths } from "./git-paths.js";

export interface ChoiceOptions {
  readonly target?: readonly string[];
  readonly affected?: readonly string[];
  /** The files that list ids, and paths. */
  readonly targets?: readonly string[];
  readonly changed?: readonly string[];
}

/**
 * One id or name a line. A spreadsheet pads or quotes some, and `sort --names` adds a tab and a name.
 * A column that was copied from the table starts with its `heading`.
 */
function listedItems(text: string, finder: ItemFinder, heading?: string): number[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const cell = line.trim().replace(/\t.*|[,;]+$/, "");
    const spellings = [line, cell, cell.replace(/^"(.*)"$/, "$1").replaceAll('""', '"')];
    if (cell === "") return [];
    const known = spellings.find((own) => finder.matches(own).length > 0);
    if (known === undefined && index === 0 && spellings.some((own) => own === heading)) return [];
    return finder.get(known ?? cell, "for --targets", index + 1);
  });
}

/** The nodes that the options keep, by edges of every kind. */
export function chooseNodes(path: string, { whole: file }: GraphFile, options: ChoiceOptions): Int32Array {
  const { target, targets, affected, changed } = options;
  const finder = new ItemFinder(file);
  // A number there stands for a column that has no heading.
  const heading = /^(?!\d+:)[^:]+(?=:)/.exec(file.layout.columns ?? "")?.[0];
  const ends = [
    ...(target ?? []).map((text) => finder.get(text, "for --target")),
    ...(targets ?? []).flatMap((list) =>
      inFile(list, () => listedItems(decodeFile(readInput(list)), finder, heading)),
    ),
  ];
  const starts = [
    ...(affected ?? []).map((text) => finder.get(text, "for --affected")),
    ...(changed ?? []).flatMap((list) =>
      changedItems(
        file,
        path,
        inFile(list, () => parsePaths(decodeFile(readInput(list)))),
        list,
      ),
    ),
  ];
  const nodes = nodesWithin(file, {
    targets: (target ?? targets) && ends,
    affected: (affected ?? changed) && starts,
  });
  if (nodes.length === 0 && ends.length > 0 && starts.length > 0)
    reportNotes([{ message: "no item lies between: no --target needs an --affected item" }], path);
  return nodes;
}
