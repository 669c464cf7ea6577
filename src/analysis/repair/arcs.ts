// What can be deleted from a file, as the arcs of a graph that has the file's cycles.
import { IntList } from "../../base/int-list.js";
import { buildAdjacency } from "../../graph/indexed/adjacency.js";
import type { Edges } from "../../model/arrangement.js";
import type { GraphFile } from "../../model/graph-file.js";
import type { FamilyRecords } from "../../model/pedigree.js";
import { EdgeLines } from "../edge-lines.js";

/** A person's place in a GEDCOM family. */
export interface Place {
  readonly person: number;
  /** The family's id. */
  readonly family: string;
  readonly as: "parent" | "child";
}

/** Each arc once. Nodes past the file's own stand for places in families. */
export interface Arcs extends Edges {
  readonly nodeCount: number;
  /** The file's edges that go when the arc is deleted. */
  edgesOf(arc: number): Int32Array;
  /** The lines that state it, rising. */
  linesOf(arc: number): number[];
  /** Undefined for an arc that joins two places, which cannot be deleted alone. */
  placeOf?(arc: number): Place | undefined;
  /** The file's node for any node. */
  itemAt(node: number): number;
}

/** Each distinct edge is an arc. */
function edgeArcs(file: GraphFile, { from, to }: Edges, lines: EdgeLines): Arcs {
  const [tails, heads, start, edges] = [new IntList(), new IntList(), new IntList(), new IntList()];
  start.push(0);
  const isSeen = new Uint8Array(file.from.length);
  for (let at = 0; at < from.length; at++) {
    const own = lines.edges(from[at], to[at]);
    if (isSeen[own[0]]) continue;
    isSeen[own[0]] = 1;
    for (let place = 0; place < own.length; place++) edges.push(own[place]);
    start.push(edges.length);
    tails.push(from[at]);
    heads.push(to[at]);
  }
  return {
    nodeCount: file.names.count,
    from: tails.view(),
    to: heads.view(),
    edgesOf: (arc) => edges.values.subarray(start.values[arc], start.values[arc + 1]),
    linesOf: (arc) => lines.lines(tails.values[arc], heads.values[arc]),
    itemAt: (node) => node,
  };
}

/**
 * A link is three arcs: from the parent to their place in the family, on to the child's place, and to the child.
 * The links of one place share its arc, so that cutting it takes them all.
 */
function placeArcs(file: GraphFile, records: FamilyRecords, cyclic: Edges, lines: EdgeLines): Arcs {
  const { count } = file.names;
  const { familyOf } = records;
  const families = new Set<number>();
  for (const [at, before] of cyclic.from.entries()) {
    for (const edge of lines.edges(before, cyclic.to[at])) families.add(familyOf[edge]);
  }
  const [from, to, arcs, edges] = [new IntList(), new IntList(), new IntList(), new IntList()];
  /** The person at each node past the file's own. */
  const people: number[] = [];
  const arcOfPlace = new Map<number, number>();
  const addArc = (tail: number, head: number): number => {
    from.push(tail);
    to.push(head);
    return from.length - 1;
  };
  const carry = (arc: number, edge: number): void => {
    arcs.push(arc);
    edges.push(edge);
  };
  const placeNode = (edge: number, isStart: boolean): number => {
    const person = (isStart ? file.from : file.to).values[edge];
    const key = 2 * (familyOf[edge] * count + person) + Number(isStart);
    let arc = arcOfPlace.get(key);
    if (arc === undefined) {
      const node = count + people.push(person) - 1;
      arc = isStart ? addArc(person, node) : addArc(node, person);
      arcOfPlace.set(key, arc);
    }
    carry(arc, edge);
    return (isStart ? to : from).values[arc];
  };
  for (let edge = 0; edge < familyOf.length; edge++) {
    if (families.has(familyOf[edge])) carry(addArc(placeNode(edge, true), placeNode(edge, false)), edge);
  }
  const { start, targets } = buildAdjacency(from.length, arcs.view(), edges.view());
  const memberAt = (arc: number): [family: number, person: number, as: Place["as"]] => {
    const [tail, head] = [from.values[arc], to.values[arc]];
    const isParent = tail < count === (file.layout.direction === "forward");
    return [familyOf[targets[start[arc]]], Math.min(tail, head), isParent ? "parent" : "child"];
  };
  return {
    nodeCount: count + people.length,
    from: from.view(),
    to: to.view(),
    edgesOf: (arc) => targets.subarray(start[arc], start[arc + 1]),
    linesOf: (arc) => records.linesOf(...memberAt(arc)),
    placeOf(arc) {
      const [family, person, as] = memberAt(arc);
      return person < count ? { person, family: records.idOf(family), as } : undefined;
    },
    itemAt: (node) => (node < count ? node : people[node - count]),
  };
}

/** The arcs for the edges `cyclic`, which are those on cycles. O(nodes + edges log edges). */
export function arcsOf(file: GraphFile, cyclic: Edges): Arcs {
  const lines = new EdgeLines(file, cyclic.from);
  return file.families ? placeArcs(file, file.families, cyclic, lines) : edgeArcs(file, cyclic, lines);
}
