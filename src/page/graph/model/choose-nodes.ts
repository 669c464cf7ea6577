// Which nodes a subject is about, and which others are worth drawing beside them in a large graph.
import { shortestChain } from "../../../graph/internal/shortest-chain.js";
import type { Answer } from "./answer.js";
import type { Model } from "./model.js";
import type { Side, Subject } from "./types.js";

/** Of a chain, a cycle or a group. */
const MOST_MEMBERS = 60;
/** On each side of an item, and of those, beside any one node. */
const MOST_RELATIVES = 14;
const MOST_NEIGHBOURS = 10;
/** A group of at most this size is drawn whole around any of its cycles. */
const SMALL_GROUP = 12;

export interface Choice {
  /** What the subject is about, the most important first. */
  readonly core: readonly number[];
  readonly around: readonly number[];
  /** The chains or the cycle to mark, as nodes in edge direction. */
  readonly paths: readonly (readonly number[])[];
}

/** The shortest chain in each direction that has one. */
export function chainsBetween({ graphs }: Model, a: number, b: number): number[][] {
  const found = [shortestChain(graphs.after, a, b), shortestChain(graphs.after, b, a)];
  return found.filter((chain) => chain !== undefined);
}

/** A long path loses its middle. */
function ends(path: readonly number[], most = MOST_MEMBERS): readonly number[] {
  return path.length <= most ? path : [...path.slice(0, most / 2), ...path.slice(-most / 2)];
}

/** Up to `most` nodes that `next` leads to from `starts`, the nearest first. */
function nearest(
  starts: readonly number[],
  most: number,
  next: (node: number) => Iterable<number>,
): number[] {
  const found = new Set(starts);
  for (const node of found) {
    for (const other of next(node)) {
      if (found.size >= starts.length + most) return [...found].slice(starts.length);
      found.add(other);
    }
  }
  return [...found].slice(starts.length);
}

function aroundItem(model: Model, node: number): Choice {
  const { family } = model;
  const beside = (own: number, side: Side): number[] => {
    const all = model.neighbours(own, side);
    // A link that is in doubt must not be among those left out.
    const isOdd = (other: number): boolean =>
      model.isOnCycle(own, other) || (side === "after" && family?.fault(own, other) !== undefined);
    const odd = all.filter(isOdd).subarray(0, MOST_NEIGHBOURS);
    return [...new Set([...odd, ...all.subarray(0, MOST_NEIGHBOURS)])].slice(0, MOST_NEIGHBOURS);
  };
  const sides = ["before", "after"] as const;
  return {
    core: [node, ...sides.flatMap((side) => beside(node, side))],
    around: sides.flatMap((side) => nearest([node], MOST_RELATIVES, (own) => beside(own, side))),
    paths: [],
  };
}

function aroundCut(model: Model, answer: Answer, edge: number): Choice {
  const cycle = answer.cycleOf(edge);
  const [before, after] = [model.file.from.values[edge], model.file.to.values[edge]];
  const members = model.cyclic.groups[model.cyclic.groupOf[before]] ?? [];
  // Both parents, as a family tree shows them.
  const parents = cycle.length <= SMALL_GROUP && model.family ? cycle : [];
  return {
    core: [after, before, ...ends(cycle)],
    around: [
      ...(members.length <= SMALL_GROUP ? members : []),
      ...parents.flatMap((node) => [...model.neighbours(node, "before").subarray(0, 4)]),
    ],
    paths: cycle.length > 0 ? [[...cycle, before]] : [],
  };
}

function inGroup(model: Model, group: number): Choice {
  const [first] = model.cyclic.groups[group];
  const inside = (node: number): Int32Array =>
    model.neighbours(node, "after").filter((other) => model.isOnCycle(node, other));
  return { core: [first, ...nearest([first], MOST_MEMBERS - 1, inside)], around: [], paths: [] };
}

export function chooseNodes(model: Model, answer: Answer, subject: Subject): Choice {
  switch (subject.kind) {
    case "all":
      return { core: [], around: [], paths: [] };
    case "item":
      return aroundItem(model, subject.node);
    case "pair": {
      const paths = chainsBetween(model, subject.node, subject.other);
      const core = [subject.node, subject.other, ...paths.flatMap((path) => ends(path))];
      return { core, around: [], paths };
    }
    case "cut":
      return aroundCut(model, answer, subject.edge);
    case "group":
      return inGroup(model, subject.group);
  }
}
