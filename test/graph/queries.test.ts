import { describe, expect, test } from "vitest";
import {
  allOrders,
  ancestors,
  CycleError,
  components,
  criticalPath,
  descendants,
  fromDependencies,
  fromEdges,
  layers,
  toposort,
  transitiveReduction,
} from "../../src/graph/index.js";
import { allPermutations } from "../support/permutations.js";
import { chain, closure, DAGS, greedyOrder, pairs, randomGraph, range, respects, SAMPLE } from "./naive.js";

const predecessors = (edges, node) => edges.filter(([, to]) => to === node).map(([from]) => from);

/** The weight of the heaviest path that ends at each node, by relaxing every edge n times. */
function heaviestTo({ nodes, edges }, weight) {
  const best = nodes.map(weight);
  for (const _ of nodes)
    for (const [from, to] of edges) best[to] = Math.max(best[to], best[from] + weight(to));
  return best;
}

test.each([layers, transitiveReduction, allOrders, (graph) => criticalPath(graph, () => 1)])(
  "a function that needs an order throws on a cycle, at the call: %o",
  (query) => expect(() => query(pairs("a b b a"))).toThrow(CycleError),
);

describe("layers", () => {
  test("put each node right after its last prerequisite, on every small acyclic graph", () => {
    for (const graph of DAGS) {
      const heights = heaviestTo(graph, () => 1);
      const expected = range(Math.max(0, ...heights)).map((depth) =>
        graph.nodes.filter((node) => heights[node] === depth + 1),
      );
      expect(layers(graph.edges, { nodes: graph.nodes })).toEqual(expected);
    }
  });

  test("are sorted by compare", () => {
    const found = layers(pairs("b y a z b x"), { compare: (a, b) => a.localeCompare(b) });
    expect(found.map((layer) => layer.join(""))).toEqual(["ab", "xyz"]);
  });
});

test("components come in stable order, with every node present, on every small graph", () => {
  for (const { nodes, edges } of SAMPLE) {
    const leads = closure({ nodes, edges });
    const groupOf = nodes.map((a) => nodes.filter((b) => a === b || (leads[a][b] && leads[b][a])));
    const leaders = greedyOrder({
      nodes: nodes.filter((node) => groupOf[node][0] === node),
      edges: edges.map((edge) => edge.map((end) => groupOf[end][0])).filter(([a, b]) => a !== b),
    });
    expect(components(edges, { nodes })).toEqual(leaders.map((leader) => groupOf[leader]));
  }
});

describe("ancestors and descendants", () => {
  test("are the other nodes joined by a path, in the order of the components, on every small graph", () => {
    for (const { nodes, edges } of SAMPLE) {
      const leads = closure({ nodes, edges });
      const graph = fromEdges(edges, { nodes });
      const order = components(graph).flat();
      expect(nodes.map((node) => [ancestors(graph, node), descendants(graph, node)])).toEqual(
        nodes.map((node) => [
          order.filter((other) => other !== node && leads[other][node]),
          order.filter((other) => other !== node && leads[node][other]),
        ]),
      );
    }
  });

  test("find the node by its key, with compare too", () => {
    const options = { key: (name) => name.toLowerCase(), compare: (a, b) => b.localeCompare(a) };
    expect(ancestors(pairs("a c b C c d"), "D", options)).toEqual(["b", "a", "c"]);
  });

  test("refuse a node that is not in the graph", () => {
    expect(() => descendants(pairs("a b"), "c")).toThrow('expected a node of the graph, found "c"');
  });
});

describe("the transitive reduction", () => {
  test("keeps once each edge that no longer path implies, on every small acyclic graph", () => {
    for (const { nodes, edges } of DAGS) {
      const leads = closure({ nodes, edges });
      const needed = edges.filter(([a, b]) => !nodes.some((via) => leads[a][via] && leads[via][b]));
      const expected = new Set(needed.sort(([a], [b]) => a - b).map(String));
      expect(transitiveReduction(edges, { nodes }).map(String)).toEqual([...expected]);
    }
  });

  test.each([8000, 40_000])("agrees with a full closure on 5,000 nodes and %i edges", (edgeCount) => {
    const { nodes, edges } = randomGraph(edgeCount, 5000, edgeCount, true);
    const successors = nodes.map(() => new Set());
    for (const [from, to] of edges) successors[from].add(to);
    const below = [];
    const expected = [];
    for (const node of toposort(edges).reverse()) {
      const far = [...successors[node]].reduce((bits, next) => bits | below[next], 0n);
      below[node] = [...successors[node]].reduce((bits, next) => bits | (1n << BigInt(next)), far);
      for (const next of successors[node])
        if (!((far >> BigInt(next)) & 1n)) expected.push(`${node},${next}`);
    }
    expect(transitiveReduction(edges).map(String).sort()).toEqual(expected.sort());
  });
});

describe("the critical path", () => {
  test("is a heaviest path from a source to a sink, on every small acyclic graph", () => {
    for (const [round, { nodes, edges }] of DAGS.entries()) {
      const weight = (node) => ((node * 7 + round) % 4) / 2;
      const { path, total } = criticalPath(edges, weight, { nodes });
      expect(total).toBe(Math.max(0, ...heaviestTo({ nodes, edges }, weight)));
      expect(path.reduce((sum, node) => sum + weight(node), 0)).toBe(total);
      expect(chain(path).every(([from, to]) => predecessors(edges, to).includes(from))).toBe(true);
      expect(edges.filter(([from, to]) => to === path[0] || from === path.at(-1))).toEqual([]);
      expect(path.length > 0).toBe(nodes.length > 0);
    }
  });

  test.each([-1, NaN, Infinity, undefined, 1n])("refuses the weight %s", (weight) => {
    expect(() => criticalPath(pairs("a b"), (node) => (node === "b" ? weight : 1))).toThrow(
      `expected a finite number of 0 or more as the weight of "b", found ${weight}`,
    );
  });

  test("refuses a weight that is no function", () => {
    expect(() => criticalPath([], {})).toThrow("expected a function as the weight, found an object");
  });
});

describe("all orders", () => {
  test("are the permutations that respect the edges, lexicographically, on every small acyclic graph", () => {
    const permutations = range(8).map((n) => allPermutations(n).sort());
    const larger = range(60).map((seed) => randomGraph(seed, 5 + (seed % 3), seed % 11, true));
    for (const { nodes, edges } of [...DAGS.filter((graph) => graph.nodes.length <= 4), ...larger]) {
      const expected = permutations[nodes.length].filter((order) => respects(order, edges));
      expect([...allOrders(edges, { nodes })].join(" ")).toBe(expected.join(" "));
    }
  });

  test("of a grid of two rows are counted by a Catalan number", () => {
    const rows = [range(10), range(10).map((node) => node + 10)];
    const edges = [...rows.flatMap(chain), ...rows[0].map((node) => [node, node + 10])];
    expect([...allOrders(edges)]).toHaveLength(16_796);
  });

  test("come lazily, each in an array of its own", () => {
    const [first, second] = allOrders([], { nodes: range(100) });
    expect([first, second]).toEqual([range(100), [...range(98), 99, 98]]);
  });
});

test("fromDependencies does not take a built graph for an object with the key nodes", () => {
  expect(() => fromDependencies(fromEdges([["a", "b"]]))).toThrow("found a graph that is built already");
});
