import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import {
  allOrders,
  ancestors,
  components,
  criticalPath,
  findCycle,
  fromEdges,
  IncrementalOrder,
  layers,
  toposort,
  transitiveReduction,
} from "../../src/graph/index.js";
import { outsideData } from "../support/tools.js";
import { chain, isCycleOf, pairs, range, respects, thrownBy } from "./naive.js";

const MILLION = 1_000_000;
const counts = (nodes, length) => nodes.length === length && nodes.every((node, place) => node === place);

describe("a million nodes", () => {
  const links = chain(range(MILLION));

  test("in a chain listed last edge first overflow no stack", () => {
    const graph = fromEdges(links.toReversed());
    expect(counts(toposort(graph), MILLION)).toBe(true);
    expect(counts(layers(graph).flat(), MILLION)).toBe(true);
    expect(counts(ancestors(graph, MILLION - 1), MILLION - 1)).toBe(true);
    expect(criticalPath(graph, () => 1).total).toBe(MILLION);
    expect([...allOrders(graph)].length).toBe(1);
  });

  test("in a ring give the whole cycle and a short message", () => {
    const graph = fromEdges([...links, [MILLION - 1, 0]]);
    const error = thrownBy(() => toposort(graph));
    expect(counts(error.cycle, MILLION)).toBe(true);
    expect(error.message).toBe(`expected no cycle, found ${range(10).join(" → ")} → … 999,990 more → 0`);
    expect(components(graph).map((group) => group.length)).toEqual([MILLION]);
  });

  test("with a shortcut at every node reduce to the chain", () => {
    const kept = transitiveReduction([...links, ...range(MILLION - 2).map((node) => [node, node + 2])]);
    expect(kept.length === links.length && kept.every(([from, to]) => to === from + 1)).toBe(true);
  });
});

describe("real graphs", () => {
  function withEdges(name, title, check) {
    const path = outsideData("graphs", name);
    test.skipIf(!path)(`${name} ${title}`, () => {
      const bytes = readFileSync(path);
      check(pairs(String(name.endsWith(".gz") ? gunzipSync(bytes) : bytes)));
    });
  }

  for (const [name, ...figures] of [
    ["royal92.pairs", 2652, 3724, 80],
    ["networkx-commits.pairs", 8382, 9329, 6877],
  ]) {
    withEdges(name, `has ${figures.join(", ")} nodes, edges and layers`, (edges) => {
      const order = toposort(edges);
      expect([order.length, edges.length, layers(edges).length]).toEqual(figures);
      expect(respects(order, edges)).toBe(true);
      expect(criticalPath(transitiveReduction(edges), () => 1).total).toBe(figures[2]);
      const incremental = new IncrementalOrder();
      for (const edge of edges) incremental.addEdge(...edge);
      expect(respects([...incremental], edges)).toBe(true);
    });
  }

  withEdges("debian-bookworm-depends.pairs.gz", "has 55 cyclic components, the largest of 7", (edges) => {
    const groups = components(edges);
    const sizes = groups.map((group) => group.length).filter((size) => size > 1);
    expect([groups.flat().length, edges.length]).toEqual([63_597, 274_855]);
    expect([sizes.length, Math.max(...sizes)]).toEqual([55, 7]);
    const placeOf = new Map(groups.flatMap((group, place) => group.map((node) => [node, place])));
    expect(edges.filter(([from, to]) => placeOf.get(from) > placeOf.get(to))).toEqual([]);
    expect(isCycleOf(edges, findCycle(edges))).toBe(true);
  });
});
