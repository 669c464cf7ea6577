import { Random } from "../../../src/base/random.js";

/** Seeded graphs on up to `most` nodes, with repeated edges, as pairs in which edge i is on line i + 1. */
export function* smallGraphs(count, most, isAcyclic = false) {
  const random = new Random(count);
  for (let round = 0; round < count; round++) {
    const nodes = random.shuffle([..."abcdefgh"].slice(0, random.between(2, most)));
    const edges = Array.from({ length: random.below(2 * nodes.length + 1) }, () => {
      const ends = random.shuffle([...nodes.keys()]).slice(0, 2);
      return (isAcyclic ? ends.sort() : ends).map((end) => nodes[end]);
    });
    const pairs = [...edges, ...nodes.map((node) => [node, node])]
      .map((pair) => `${pair.join(" ")}\n`)
      .join("");
    yield { nodes, edges, pairs, random };
  }
}

export function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

/** Every path from `first` that visits no node twice. */
export function pathsFrom(edges, first, seen = []) {
  const nexts = new Set(
    edges.filter(([from, to]) => from === first && to !== first && !seen.includes(to)).map(([, to]) => to),
  );
  return [
    [first],
    ...[...nexts].flatMap((next) => pathsFrom(edges, next, [...seen, first]).map((path) => [first, ...path])),
  ];
}

export const reaches = (edges, a, b) => pathsFrom(edges, a).some((path) => path.at(-1) === b);
export const hasEdge = (edges, a, b) => edges.some(([from, to]) => from === a && to === b);
export const isPath = (edges, path) => path.slice(1).every((node, at) => hasEdge(edges, path[at], node));

/** The distinct edges that an order breaks, as `ab`. */
export function brokenBy(order, edges) {
  return [
    ...new Set(edges.filter(([a, b]) => order.indexOf(a) > order.indexOf(b)).map((edge) => edge.join(""))),
  ];
}

/** Each `a -> b  (lines 1, 2)` of a report, as `[a, b, [1, 2]]`. */
export function citedEdges(report) {
  return [...report.matchAll(/^ {2}(\S+) -> (\S+) {2}\(lines? ([\d, ]+)\)/gm)].map(([, a, b, lines]) => [
    a,
    b,
    lines.split(", ").map(Number),
  ]);
}

export const linesOf = (edges, a, b) =>
  edges.flatMap(([from, to], at) => (from === a && to === b ? [at + 1] : []));

/** A graph whose cycles no search breaks with a proof in minutes. */
export function randomPairs(nodeCount, edgeCount) {
  const random = new Random(1);
  return Array.from(
    { length: edgeCount },
    () => `${random.below(nodeCount)} ${random.below(nodeCount)}\n`,
  ).join("");
}
