import { identity } from "../../base/identity.js";
import type { Random } from "../../base/random.js";
import type { Recipe } from "../common/shapes.js";
import type { FamilyRows } from "./write.js";

/** With a few links a member, this many keep the file under the 1 GiB that `solve` reads. */
const SPARSE_LIMIT = 10_000_000;
/** With a link for every pair, this many make 50 million links. */
const DENSE_LIMIT = 10_000;

function range(from: number, to: number): number[] {
  return Array.from({ length: Math.max(to - from, 0) }, (_, index) => from + index);
}

/**
 * A family given by age: `childrenOf(rank)` lists greater ranks, so there is no cycle, and those past the
 * youngest are dropped. The members get their numbers, and each line its order, at random.
 */
export function disguised(size: number, random: Random, childrenOf: (rank: number) => number[]): FamilyRows {
  const rankOf = random.shuffle(identity(size));
  const memberAt = new Int32Array(size);
  for (let member = 0; member < size; member++) memberAt[rankOf[member]] = member;
  const row = (member: number): number[] => {
    const ranks = childrenOf(rankOf[member]).filter((rank) => rank < size);
    return random.shuffle(ranks.map((rank) => memberAt[rank]));
  };
  return { size, row };
}

function randomFamily(size: number, random: Random): FamilyRows {
  return disguised(size, random, (rank) => {
    const draws = rank + 1 < size ? random.below(7) : 0;
    return [...new Set(range(0, draws).map(() => random.between(rank + 1, size - 1)))];
  });
}

function denseFamily(size: number, random: Random): FamilyRows {
  return disguised(size, random, (rank) => range(rank + 1, size).filter(() => random.below(2) === 0));
}

function generations(size: number, random: Random): FamilyRows {
  const width = random.between(2, 3);
  return disguised(size, random, (rank) => {
    const next = rank - (rank % width) + width;
    return range(next, next + width);
  });
}

export const recipes: readonly Recipe<FamilyRows>[] = [
  {
    name: "random",
    description: "up to six random children each",
    sizeLimit: SPARSE_LIMIT,
    make: randomFamily,
  },
  {
    name: "strangers",
    description: "nobody has a child",
    sizeLimit: SPARSE_LIMIT,
    make: (size) => ({ size, row: () => [] }),
  },
  {
    name: "chain",
    description: "one line of descent, so only one order is right",
    sizeLimit: SPARSE_LIMIT,
    make: (size, random) => disguised(size, random, (rank) => [rank + 1]),
  },
  {
    name: "backward",
    description: "a chain from member N down to member 1",
    sizeLimit: SPARSE_LIMIT,
    make: (size) => ({ size, row: (member) => (member > 0 ? [member - 1] : []) }),
  },
  {
    name: "shortcuts",
    description: "a chain whose founder is also a parent of everyone",
    sizeLimit: SPARSE_LIMIT,
    make: (size, random) => disguised(size, random, (rank) => (rank === 0 ? range(1, size) : [rank + 1])),
  },
  {
    name: "tree",
    description: "one founder, two children each",
    sizeLimit: SPARSE_LIMIT,
    make: (size, random) => disguised(size, random, (rank) => [2 * rank + 1, 2 * rank + 2]),
  },
  {
    name: "funnel",
    description: "everyone is a parent of the same child",
    sizeLimit: SPARSE_LIMIT,
    make: (size, random) => disguised(size, random, (rank) => (rank + 1 < size ? [size - 1] : [])),
  },
  {
    name: "generations",
    description: "narrow generations, each linked fully to the next: exponentially many paths",
    sizeLimit: SPARSE_LIMIT,
    make: generations,
  },
  {
    name: "dense",
    description: "half of all pairs are parent and child",
    sizeLimit: DENSE_LIMIT,
    make: denseFamily,
  },
  {
    name: "complete",
    description: "every pair is parent and child",
    sizeLimit: DENSE_LIMIT,
    make: (size, random) => disguised(size, random, (rank) => range(rank + 1, size)),
  },
];
