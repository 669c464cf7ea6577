// The bound of docs/problems.md, evaluated.
import { planProbe } from "../../src/balance/probe.js";
import { blockSize, cutIntoBlocks } from "../../src/balance/strategy.js";
import { cut, sizeOf } from "../../src/balance/stretch.js";

/** The stretches after cutting, and its number of queries. No reply has a say, so all counts stay 0. */
export function cutting(n) {
  const whole = { positions: new Int32Array(2 * n), fours: 0, start: 0 };
  const wishes = cutIntoBlocks(whole);
  let stretches = [whole];
  let queries = 0;
  for (let step = wishes.next(); !step.done; step = wishes.next(stretches), queries++) {
    const sizes = planProbe(stretches, 2 * n, step.value).pieces.map(sizeOf);
    stretches = [...cut(stretches[0], sizes, new Array(sizes.length).fill(0)), ...stretches.slice(1)];
  }
  return { stretches, queries };
}

/** The fewest characters that a query reads when `singles` one-character stretches are at hand. */
export function leastRead(n, singles) {
  const block = blockSize(2 * n);
  let read = 1;
  for (let needed = 1; needed <= 2 * n - block; read++) {
    const weight = needed <= singles ? needed : needed + block - 1;
    if (needed + 2 * weight > 2 * n) break;
    needed += weight;
  }
  return read;
}

export function provenBound(n) {
  const { queries } = cutting(n);
  const atHand = Math.min(queries, 1);
  let reading = 1;
  for (let read = 0; read < 2 * (blockSize(2 * n) - 1); reading++) read += leastRead(n, atHand + read);
  return { cutting: queries, reading, total: 1 + queries + reading };
}
