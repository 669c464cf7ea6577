// `toposort` in memory, beside the npm packages for the same job.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { DepGraph } from "dependency-graph";
import { buildSync } from "esbuild";
import { Random } from "../../src/base/random.js";
import type * as Library from "../../src/graph/index.js";
import { raceFunctions, report } from "../harness.js";

type Edge = [string, string];
type Sorter = (edges: Edge[]) => string[];

const require = createRequire(import.meta.url);
const { toposort }: typeof Library = await import("../../dist/lib/graph/index.js");
const npmToposort: Sorter = require("toposort");
const npmTsort: (edges: Edge[]) => { sort(): string[] } = require("tsort");
const { DirectedGraph } = require("graphology");
const { topologicalSort } = require("graphology-dag");

setFlagsFromString("--expose-gc");
const gc: () => void = runInNewContext("gc");

/** A collection leaves its sweeping for later; the second one waits for that of the first. */
function collectGarbage(): void {
  gc();
  gc();
}

/** Each peer goes from the edge list to the order, as ours does. */
const PEERS: Record<string, Sorter> = {
  toposort: npmToposort,
  tsort: (edges) => npmTsort(edges).sort(),
  "dependency-graph": (edges) => {
    const graph = new DepGraph();
    for (const [before, after] of edges) {
      graph.addNode(before);
      graph.addNode(after);
      graph.addDependency(after, before);
    }
    return graph.overallOrder();
  },
  "graphology-dag": (edges) => {
    const graph = new DirectedGraph();
    for (const [before, after] of edges) graph.mergeEdge(before, after);
    return topologicalSort(graph);
  },
};

/** Uniformly random edges that agree with a hidden order, listed in no order. */
function randomDag(nodeCount: number, edgeCount: number): Edge[] {
  const random = new Random(nodeCount);
  const names = random.shuffle(Array.from({ length: nodeCount }, (_, node) => `n${node}`));
  return Array.from({ length: edgeCount }, () => {
    const one = random.below(nodeCount);
    const other = (one + random.between(1, nodeCount - 1)) % nodeCount;
    return [names[Math.min(one, other)], names[Math.max(one, other)]];
  });
}

function distinctNodes(edges: Edge[]): Set<string> {
  const nodes = new Set<string>();
  for (const [before, after] of edges) nodes.add(before).add(after);
  return nodes;
}

function verify(edges: Edge[], order: string[]): void {
  const placeOf = new Map(order.map((node, place) => [node, place]));
  const forward = edges.every(([before, after]) => Number(placeOf.get(before)) < Number(placeOf.get(after)));
  if (!forward || order.length !== distinctNodes(edges).size) throw new Error("a wrong order");
}

/** The median time in ms of one call of each sorter. Each one's last result is verified. */
function race(sorters: Sorter[], edges: Edge[], calls: number, rounds: number): number[] {
  const orders: string[][] = [];
  const batches = sorters.map((sort, index) => (): void => {
    for (let call = 0; call < calls; call++) orders[index] = sort(edges);
  });
  // A collection before each batch, so that none pays for the garbage of the one before it.
  const turns = batches.flatMap((batch) => [collectGarbage, batch]);
  const times = raceFunctions(turns, rounds).filter((_, turn) => turn % 2 === 1);
  for (const order of orders) verify(edges, order);
  return times.map((time) => time / calls);
}

function largeGraph(): void {
  const [ours, ...peers] = race([toposort, ...Object.values(PEERS)], randomDag(100_000, 500_000), 1, 5);
  const ratio = Math.min(...peers) / ours;
  report("100k nodes, 500k string pairs", `${ours.toFixed(0)} ms, ${ratio.toFixed(1)}× the fastest peer`, {
    text: "5× or more",
    met: ratio >= 5,
  });
  for (const [index, name] of Object.keys(PEERS).entries()) {
    report(`  npm ${name}`, `${peers[index].toFixed(0)} ms, ${(peers[index] / ours).toFixed(1)}× our time`);
  }
}

/** The same graph as a parser leaves it: each end of each edge is a string of its own, never yet hashed. */
function freshlySplit(): void {
  const text = randomDag(100_000, 500_000).join("\n");
  let edges: Edge[] = [];
  const split = (): void => {
    edges = text.split("\n").map((line) => line.split(",") as Edge);
    collectGarbage();
  };
  const sorters = [toposort, PEERS.tsort, PEERS.toposort];
  const orders: string[][] = [];
  const turns = sorters.flatMap((sort, index) => [
    split,
    (): void => {
      orders[index] = sort(edges);
    },
  ]);
  const [ours, ...peers] = raceFunctions(turns, 5).filter((_, turn) => turn % 2 === 1);
  for (const order of orders) verify(edges, order);
  const ratio = Math.min(...peers) / ours;
  report(
    "the same, freshly split from text",
    `${ours.toFixed(0)} ms, ${ratio.toFixed(1)}× the faster of tsort and toposort`,
  );
}

function smallGraph(nodeCount: number, edgeCount: number): void {
  const edges = randomDag(nodeCount, edgeCount);
  const [ours, peer] = race([toposort, npmToposort], edges, Math.ceil(200_000 / edgeCount), 9);
  const figures = `${(ours * 1000).toFixed(1)} µs a call, ${(peer / ours).toFixed(1)}× npm toposort`;
  report(`${nodeCount} nodes, ${edgeCount} pairs`, figures, { text: "no slower", met: ours <= peer });
}

/** Linear work grows more than tenfold once it outgrows the caches; filling a Set shows by how much. */
function growth(): void {
  const [small, large] = [100_000, 1_000_000].map((size) => {
    const edges = randomDag(size, 5 * size);
    const [ours] = race([toposort], edges, 1, 3);
    const [linear] = raceFunctions([() => distinctNodes(edges)], 3);
    return { ours, linear };
  });
  const grew = (field: "ours" | "linear"): string => `${(large[field] / small[field]).toFixed(0)}×`;
  const figures = `${large.ours.toFixed(0)} ms, ${grew("ours")} the time of a tenth of it`;
  report("1M nodes, 5M string pairs", `${figures} (filling a Set: ${grew("linear")})`);
}

function browserBundle(): void {
  const { outputFiles } = buildSync({
    stdin: { contents: 'export { toposort } from "ordino";', resolveDir: join(import.meta.dirname, "../..") },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const bytes = gzipSync(outputFiles[0].contents).length;
  report("import { toposort }, minified and gzipped", `${bytes} bytes`, { text: "3 kB", met: bytes <= 3000 });
}

export function run(): void {
  largeGraph();
  freshlySplit();
  for (const nodeCount of [10, 100]) {
    smallGraph(nodeCount, nodeCount);
    smallGraph(nodeCount, 3 * nodeCount);
  }
  growth();
  browserBundle();
}
