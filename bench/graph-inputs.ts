// Seeded files of pairs for the sort suite, and the check of an order against them.
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { identity } from "../src/base/identity.js";
import { Random } from "../src/base/random.js";

/** A graph on the numbers below `nodeCount`, with a name for each. */
export interface Input {
  readonly nodeCount: number;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly nameOf: (node: number) => string;
  readonly nodeOf: (name: string) => number;
}

type Naming = Pick<Input, "nameOf" | "nodeOf">;

export const SHORT_NAMES: Naming = { nameOf: (node) => `n${node}`, nodeOf: (name) => Number(name.slice(1)) };

const PREFIX = "org.example.product.module.item-";
export const LONG_NAMES: Naming = {
  nameOf: (node) => PREFIX + String(node).padStart(40 - PREFIX.length, "0"),
  nodeOf: (name) => Number(name.slice(PREFIX.length)),
};

/** Twenty blocks of `Aa` or `BB`: all these names have one value under the usual polynomial hash. */
export const COLLIDING_NAMES: Naming = {
  nameOf: (node) => node.toString(2).padStart(20, "0").replaceAll("0", "Aa").replaceAll("1", "BB"),
  nodeOf: (name) => Number.parseInt(name.replaceAll("Aa", "0").replaceAll("BB", "1"), 2),
};

/** Uniform edges, each pointing forwards in a hidden order. */
export function randomGraph(nodeCount: number, edgeCount: number, naming: Naming): Input {
  const random = new Random(1);
  const hidden = random.shuffle(identity(nodeCount));
  const from = new Int32Array(edgeCount);
  const to = new Int32Array(edgeCount);
  for (let edge = 0; edge < edgeCount; edge++) {
    const one = random.below(nodeCount);
    const other = (one + 1 + random.below(nodeCount - 1)) % nodeCount;
    from[edge] = hidden[Math.min(one, other)];
    to[edge] = hidden[Math.max(one, other)];
  }
  return { nodeCount, from, to, ...naming };
}

/** One path, listed last edge first. */
export function chain(nodeCount: number): Input {
  const backwards = identity(nodeCount).reverse();
  return { nodeCount, from: backwards.subarray(1), to: backwards.subarray(0, -1), ...SHORT_NAMES };
}

export function savePairs({ from, to, nameOf }: Input, path: string): void {
  const descriptor = openSync(path, "w");
  for (let edge = 0; edge < from.length; ) {
    let text = "";
    for (; edge < from.length && text.length < 1 << 20; edge++)
      text += `${nameOf(from[edge])} ${nameOf(to[edge])}\n`;
    writeSync(descriptor, text);
  }
  closeSync(descriptor);
}

/** The graph in a user's file of pairs. */
export function loadPairs(path: string): Input {
  const nodes = new Map<string, number>();
  const words = readFileSync(path, "latin1").match(/[^ \t\r\n]+/g) ?? [];
  for (const word of words) if (!nodes.has(word)) nodes.set(word, nodes.size);
  const names = [...nodes.keys()];
  const nodeOf = (name: string): number => nodes.get(name) ?? -1;
  const ends = (side: number): Int32Array =>
    Int32Array.from({ length: words.length / 2 }, (_, edge) => nodeOf(words[2 * edge + side]));
  return { nodeCount: nodes.size, from: ends(0), to: ends(1), nameOf: (node) => names[node], nodeOf };
}

/** Throws unless the file lists each name of `input` once, in an order that its edges allow if it has one. */
export function verifyOrder(
  { nodeCount, from, to, nameOf, nodeOf }: Input,
  path: string,
  isCyclic: boolean,
): void {
  const placeOf = new Int32Array(nodeCount);
  const names = readFileSync(path, "latin1").split("\n").slice(0, -1);
  names.forEach((name, index) => {
    const node = nodeOf(name);
    if (placeOf[node] !== 0 || nameOf(node) !== name) throw new Error(`${name} is repeated or unknown`);
    placeOf[node] = index + 1;
  });
  for (let edge = 0; edge < from.length; edge++) {
    const [before, after] = [placeOf[from[edge]], placeOf[to[edge]]];
    if (before === 0 || after === 0 || (before > after && !isCyclic)) {
      throw new Error(`the order breaks or omits ${nameOf(from[edge])} ${nameOf(to[edge])}`);
    }
  }
}
