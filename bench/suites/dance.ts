// `solve dance` far past the contest's bounds, beside C++.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Bench,
  type Cost,
  describeCost,
  describeGrowth,
  ORDINO,
  raceProcesses,
  report,
} from "../harness.js";
import { asLine, readLine, shuffled, squaringPower, verifySame } from "../permutations.js";

/** A prime above N: a uniformly random permutation then has a root, so the whole answer is written. */
const SIGNALS = 999_999_937;
const ROUNDS = 5;

function race(bench: Bench, baseline: string, size: number): Cost[] {
  const photograph = shuffled(size);
  const stdin = join(bench.folder, "dance.in");
  writeFileSync(stdin, `${size} ${SIGNALS}\n${asLine(photograph)}`);
  const runs = [
    { command: [...ORDINO, "solve", "dance"], stdin, stdout: join(bench.folder, "ordino.out") },
    { command: [baseline], stdin, stdout: join(bench.folder, "baseline.out") },
  ];
  const costs = raceProcesses(bench, runs, ROUNDS);
  // With this K the root is unique, so one answer is verified and the other compared with it.
  const [ours, theirs] = runs.map(({ stdout }) => readLine(stdout, size));
  verifySame("our root", squaringPower(ours, SIGNALS), photograph);
  verifySame("the root from C++", theirs, ours);
  return costs;
}

export function run(bench: Bench): void {
  const baseline = join(bench.folder, "dance");
  execFileSync("g++", [
    "-O2",
    "-std=c++17",
    "-o",
    baseline,
    join(import.meta.dirname, "../baselines/dance.cpp"),
  ]);
  const [small, smallPeer] = race(bench, baseline, 1e6);
  report("solve dance, N = 10^6, random", describeCost(small));
  report("C++, N = 10^6", describeCost(smallPeer));
  const [large, largePeer] = race(bench, baseline, 1e7);
  report("solve dance, N = 10^7, random", describeCost(large), {
    text: "under 400 MiB",
    met: large.peakMiB < 400,
  });
  report("C++, N = 10^7", describeCost(largePeer));
  const ratio = large.wallMs / largePeer.wallMs;
  report("beside C++ at 10^7", `${ratio.toFixed(2)} × its time`, { text: "no slower", met: ratio <= 1 });
  report("from 10^6 to 10^7", describeGrowth(small, large));
}
