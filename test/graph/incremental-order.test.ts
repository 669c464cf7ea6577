import { expect, test, vi } from "vitest";
import { Random } from "../../src/base/random.js";
import { LabelledList, Link } from "../../src/graph/incremental/labelled-list.js";
import { OrderedSearch } from "../../src/graph/incremental/ordered-search.js";
import { CycleError, fromDependencies, IncrementalOrder, toposort } from "../../src/graph/index.js";
import {
  chain,
  isAcyclic,
  isCycleOf,
  pairs,
  randomGraph,
  range,
  respects,
  SAMPLE,
  thrownBy,
} from "./naive.js";

/** Offers one edge, checks all that is promised, and returns the edges now held. */
function offer(order, nodes, held, edge) {
  const before = [...order];
  const edges = [...held, edge];
  if (isAcyclic({ nodes, edges })) {
    order.addEdge(...edge);
    expect(respects([...order], edges)).toBe(true);
    if (respects(before, [edge])) expect([...order]).toEqual(before);
    return edges;
  }
  const { cycle } = thrownBy(() => order.addEdge(...edge));
  expect([isCycleOf(edges, cycle), cycle[0], cycle[1 % cycle.length]]).toEqual([true, ...edge]);
  expect([[...order], order.hasEdge(...edge)]).toEqual([before, false]);
  return held;
}

test("an edge is refused just when it closes a cycle, and then nothing changes, on every small graph", () => {
  const random = new Random(1);
  for (const { nodes, edges } of SAMPLE) {
    const order = new IncrementalOrder([], { nodes });
    random.shuffle([...edges]).reduce((held, edge) => offer(order, nodes, held, edge), []);
    expect([...order].sort((a, b) => a - b)).toEqual(nodes);
  }
});

test("the order stays valid while nodes and edges come and go", () => {
  const random = new Random(2);
  const nodes = range(12);
  const order = new IncrementalOrder();
  let held = [];
  for (const _ of range(5000)) {
    const [a, b] = [random.below(12), random.below(12)];
    const remaining = held.filter(([from, to]) => from !== a || to !== b);
    const action = random.below(10);
    if (action === 0) {
      const present = [...order].includes(a);
      expect([order.hasNode(a), order.removeNode(a), order.hasNode(a)]).toEqual([present, present, false]);
      held = held.filter((edge) => !edge.includes(a));
    } else if (action < 4) {
      const present = remaining.length < held.length;
      expect([order.hasEdge(a, b), order.removeEdge(a, b)]).toEqual([present, present]);
      held = remaining;
    } else {
      held = offer(order, nodes, held, [a, b]);
    }
    expect(order.size).toBe([...order].length);
  }
});

test("it starts from the order of toposort, and refuses a cyclic start", () => {
  const graph = fromDependencies({ app: ["lib"], tool: [], lib: ["core"] });
  const order = new IncrementalOrder(graph);
  expect([...order]).toEqual(toposort(graph));
  expect(thrownBy(() => order.addEdge("app", "core")).cycle).toEqual(["app", "core", "lib"]);
  expect(() => new IncrementalOrder(pairs("a b b a"))).toThrow(CycleError);
});

test("a refused edge adds no node", () => {
  const order = new IncrementalOrder([], { key: (node) => node.id });
  expect(() => order.addEdge({ id: NaN }, { id: NaN })).toThrow("expected no cycle, found NaN → NaN");
  expect(() => order.addEdge({ id: 1 }, {})).toThrow("expected options.key to return a key");
  expect(order.size).toBe(0);
});

test("nodes may be arrays, and are compared by place", () => {
  const [a, b, c] = [[1], [2], [3]];
  const order = new IncrementalOrder(chain([a, b]), { key: String });
  order.addNode(c);
  order.addEdge([3], [1]);
  expect([order.compare(c, b), order.compare(b, a), order.compare(a, [1])]).toEqual([-1, 1, 0]);
  expect(thrownBy(() => order.addEdge(b, c)).cycle).toEqual([b, c, a]);
  expect(() => order.compare(a, [4])).toThrow('expected a node of the graph, found "4"');
});

const SIZE = 20_000;
const LINKS = chain(range(SIZE));

test.each([
  ["a chain, last edge first", [], LINKS.toReversed()],
  ["a chain, first edge first, against the order", range(SIZE).reverse(), LINKS],
  ["a chain in random order", [], new Random(3).shuffle([...LINKS])],
  ["a star around a node that begins last", range(SIZE).reverse(), LINKS.map(([, leaf]) => [0, leaf])],
  ["a random graph", [], randomGraph(4, SIZE, 3 * SIZE, true).edges],
])("an awkward insertion order takes few search steps: %s", (_, nodes, edges) => {
  const order = new IncrementalOrder([], { nodes });
  const step = vi.spyOn(OrderedSearch.prototype, "step");
  for (const edge of edges) order.addEdge(...edge);
  const steps = step.mock.calls.length;
  step.mockRestore();
  expect(respects([...order], edges)).toBe(true);
  expect(steps).toBeLessThan(2 * edges.length * Math.log2(SIZE));
});

test.each([
  ["at the front", () => 0],
  ["in the middle", (length) => length >> 1],
  ["near the end", (length) => length - 1],
])("labels keep rising along a list whose items crowd %s", (_, placeIn) => {
  const list = new LabelledList();
  const expected = [new Link()];
  list.append(expected[0]);
  for (const item of range(2000).map(() => new Link())) {
    const place = placeIn(expected.length);
    list.append(item);
    list.moveBefore(expected[place], [item]);
    expected.splice(place, 0, item);
    const isRight = (link, at) => link === expected[at] && link.label > link.previous.label;
    expect(list.toArray().filter(isRight).length).toBe(expected.length);
  }
});

test("compare can be handed to sort as it is", () => {
  const order = new IncrementalOrder([["b", "c"]]);
  order.addEdge("a", "b");
  expect(["c", "a", "b"].sort(order.compare)).toEqual(["a", "b", "c"]);
});
