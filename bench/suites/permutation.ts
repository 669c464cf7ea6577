// The permutation library beside a plain walk over the cycles, and how `perm` grows with its input.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  countRoots,
  discreteLog,
  order,
  power,
  randomRoot,
  rank,
  root,
  unrank,
} from "../../dist/lib/permutation/index.js";
import { gcd } from "../../src/base/gcd.js";
import { identity } from "../../src/base/identity.js";
import { type Bench, type Cost, ORDINO, raceFunctions, raceProcesses, report } from "../harness.js";
import { asLine, readLine, shuffled, squaringPower, verifySame } from "../permutations.js";

/** A prime above n, so that every permutation has a root. */
const K = 999_999_937;

/** The lengths of the cycles, each walked once. */
function plainWalk(images: Int32Array): number[] {
  const seen = new Uint8Array(images.length);
  const lengths: number[] = [];
  for (let first = 0; first < images.length; first++) {
    let length = 0;
    for (let point = first; !seen[point]; point = images[point], length++) seen[point] = 1;
    if (length > 0) lengths.push(length);
  }
  return lengths;
}

function plainOrder(images: Int32Array): bigint {
  const growth = (multiple: bigint, length: number): number =>
    length / gcd(length, Number(multiple % BigInt(length)));
  return plainWalk(images).reduce((multiple, length) => multiple * BigInt(growth(multiple, length)), 1n);
}

function verify(what: string, actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`${what} is wrong`);
}

function besideWalk(): void {
  const p = shuffled(1e6);
  const q = squaringPower(p, K);
  verifySame("the power", power(p, K), q);
  verify("the order", order(p), plainOrder(p));
  verifySame("the root", root(q, K), p);
  verify("the logarithm", discreteLog(p, q), BigInt(K) % plainOrder(p));
  const rivals = {
    power: () => power(p, K),
    order: () => order(p),
    root: () => root(q, K),
    discreteLog: () => discreteLog(p, q),
  };
  const [walkMs, ...times] = raceFunctions([() => plainWalk(p), ...Object.values(rivals)], 15);
  report("a plain walk, n = 10^6", `${walkMs.toFixed(1)} ms`);
  Object.keys(rivals).forEach((name, index) => {
    const ratio = times[index] / walkMs;
    const figures = `${times[index].toFixed(1)} ms, ${ratio.toFixed(2)} × the walk`;
    report(name, figures, { text: "within 3 times", met: ratio <= 3 });
  });
}

function rootsOfIdentity(size: number): void {
  const fixed = identity(size);
  let [before, last] = [1n, 1n];
  for (let n = 2n; n <= size; n++) [before, last] = [last, last + (n - 1n) * before];
  verify("the count", countRoots(fixed, 2), last);
  const draw = (): Int32Array | undefined => randomRoot(fixed, 2, { seed: 1 });
  verifySame("the random root", squaringPower(draw() as Int32Array, 2), fixed);
  const [countMs, drawMs] = raceFunctions([() => countRoots(fixed, 2), draw], 3);
  report(
    `square roots of the identity, n = ${size}`,
    `count ${countMs.toFixed(0)} ms, draw ${drawMs.toFixed(0)} ms`,
  );
}

/** A prime whose product with any size that has a rank is a safe integer. */
const MODULUS = 2 ** 31 - 1;

/** Horner's rule, modulo a prime: in full it takes quadratic time. */
function plainRank(images: Int32Array): number {
  const tree = new Int32Array(images.length + 1);
  return images.reduce((sum, image, index) => {
    let smallerLeft = image;
    for (let node = image; node > 0; node &= node - 1) smallerLeft -= tree[node];
    for (let node = image + 1; node < tree.length; node += node & -node) tree[node]++;
    return (sum * (images.length - index) + smallerLeft) % MODULUS;
  }, 0);
}

function ranks(size: number): void {
  const p = shuffled(size);
  const place = rank(p);
  verify("the rank", Number(place % BigInt(MODULUS)), plainRank(p));
  verifySame("unrank", unrank(size, place), p);
  // Printing converts a number as long to another base, so it is the same kind of work.
  const [printMs, ...times] = raceFunctions(
    [() => String(place), () => rank(p), () => unrank(size, place)],
    5,
  );
  ["rank", "unrank"].forEach((name, at) => {
    const ratio = (times[at] / printMs).toFixed(1);
    report(`${name}, n = ${size}`, `${times[at].toFixed(0)} ms, ${ratio} × printing the rank in decimal`);
  });
}

const QUESTIONS = ["root", "power", "log", "info"];

/** The cost of each of `QUESTIONS` as a whole process. */
function commandCosts(bench: Bench, size: number): Cost[] {
  const file = (name: string): string => join(bench.folder, name);
  const p = shuffled(size);
  const q = squaringPower(p, K);
  writeFileSync(file("p"), asLine(p));
  writeFileSync(file("q"), asLine(q));
  const operands = [[`${K}`, file("q")], [`${K}`, file("p")], [file("p"), file("q")], [file("p")]];
  const runs = QUESTIONS.map((name, at) => ({
    command: [...ORDINO, "perm", name, ...operands[at]],
    stdout: file(name),
  }));
  const costs = raceProcesses(bench, runs, 3);
  const period = plainOrder(p);
  verifySame("perm root", readLine(file("root"), size), p);
  verifySame("perm power", readLine(file("power"), size), q);
  verify("perm log", readFileSync(file("log"), "utf8"), `${BigInt(K) % period}\n`);
  verify("perm info", /^order +(\d+)$/m.exec(readFileSync(file("info"), "utf8"))?.[1], `${period}`);
  return costs;
}

function commandGrowth(bench: Bench): void {
  const [small, large] = [commandCosts(bench, 1e6), commandCosts(bench, 1e7)];
  QUESTIONS.forEach((name, at) => {
    const both = (field: keyof Cost): string =>
      `${small[at][field].toFixed(0)} → ${large[at][field].toFixed(0)}`;
    report(
      `perm ${name}, n = 10^6 → 10^7`,
      `${both("wallMs")} ms (CPU ${both("cpuMs")}), ${both("peakMiB")} MiB`,
    );
  });
}

export function run(bench: Bench): void {
  besideWalk();
  rootsOfIdentity(10_000);
  rootsOfIdentity(50_000);
  ranks(100_000);
  commandGrowth(bench);
}
