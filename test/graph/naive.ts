// Slow, plain answers for graphs on the nodes 0 … n − 1. Nothing here comes from the engine.
import { Random } from "../../src/base/random.js";

export const range = (length) => Array.from({ length }, (_, index) => index);

/** Every digraph on n nodes, with or without edges from a node to itself. */
export function* allDigraphs(n, loops) {
  const nodes = range(n);
  const pairs = nodes.flatMap((from) => nodes.map((to) => [from, to])).filter(([a, b]) => loops || a !== b);
  for (let mask = 0; mask < 2 ** pairs.length; mask++) {
    yield { nodes, edges: pairs.filter((_, bit) => (mask >> bit) & 1) };
  }
}

/** A seeded graph whose edges come in any order and may repeat. */
export function randomGraph(seed, n, edgeCount, acyclic) {
  const random = new Random(seed);
  const label = random.shuffle(range(n));
  const edges = range(edgeCount)
    .map(() => [random.below(n), random.below(n)])
    .filter(([a, b]) => !acyclic || a !== b)
    .map((ends) => (acyclic ? ends.sort((a, b) => a - b) : ends).map((end) => label[end]));
  return { nodes: range(n), edges };
}

/** All digraphs on up to four nodes (with loops on up to three), then some larger ones. */
export const SAMPLE = [
  ...range(4).flatMap((n) => [...allDigraphs(n, true)]),
  ...allDigraphs(4, false),
  ...range(200).map((seed) => randomGraph(seed, 5 + (seed % 40), seed % 97, seed % 3 > 0)),
];

/** `[a][b]` says whether a path of one edge or more leads from a to b. */
export function closure({ nodes, edges }) {
  const leads = nodes.map(() => nodes.map(() => false));
  for (const [from, to] of edges) leads[from][to] = true;
  for (const via of nodes) {
    for (const a of nodes) if (leads[a][via]) for (const b of nodes) leads[a][b] ||= leads[via][b];
  }
  return leads;
}

/** Places the first ready node of `nodes` until none is ready. */
export function greedyOrder({ nodes, edges }) {
  const order = [];
  const isReady = (node) => !order.includes(node) && edges.every(([a, b]) => b !== node || order.includes(a));
  while (nodes.some(isReady)) order.push(nodes.find(isReady));
  return order;
}

export const isAcyclic = (graph) => closure(graph).every((row, node) => !row[node]);

export const DAGS = SAMPLE.filter(isAcyclic);
export const CYCLIC = SAMPLE.filter((graph) => !isAcyclic(graph));

export function isCycleOf(edges, cycle) {
  const isEdge = (from, to) => edges.some(([a, b]) => a === from && b === to);
  const closed = cycle.every((node, place) => isEdge(node, cycle[(place + 1) % cycle.length]));
  return cycle.length > 0 && new Set(cycle).size === cycle.length && closed;
}

export function shortestCycleLength({ edges }, origin) {
  let frontier = new Set([origin]);
  for (let length = 1; ; length++) {
    frontier = new Set(edges.filter(([from]) => frontier.has(from)).map(([, to]) => to));
    if (frontier.has(origin)) return length;
  }
}

/** The error that `work` throws. */
export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

/** The edges from each node to the next. */
export const chain = (nodes) => nodes.slice(1).map((node, place) => [nodes[place], node]);

/** `"a b c d"` as the edges a → b and c → d. */
export const pairs = (text) => chain(text.trim().split(/\s+/)).filter((_, place) => place % 2 === 0);

/** Whether `order` lists no node twice and has every edge pointing forward. */
export function respects(order, edges) {
  const placeOf = new Map(order.map((node, place) => [node, place]));
  return placeOf.size === order.length && edges.every(([from, to]) => placeOf.get(from) < placeOf.get(to));
}
