// `ordino solve` beside an empty Node process, and the queries that lucky needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { balanceSteps } from "ordino/balance";
import { Random } from "../../src/base/random.js";
import { lucky } from "../../src/problems/lucky/index.js";
import {
  type Bench,
  type Cost,
  describeCost,
  describeGrowth,
  ENV,
  median,
  ORDINO,
  raceProcesses,
  report,
} from "../harness.js";

const EMPTY_NODE = { command: [process.execPath, "-e", "0"] };
const LUCKY_N = 10_000;

type Costs = Record<"gen" | "solve" | "check" | "empty", Cost>;

/** Generates an input, races `solve` on it with an empty Node, and has the checker judge the answer. */
function raceSolve(bench: Bench, problem: string, shape: string, size: number, rounds: number): Costs {
  const [input, output] = ["input.txt", "output.txt"].map((name) => join(bench.folder, name));
  const generating = [...ORDINO, "gen", problem, "--shape", shape, "--size", `${size}`, "--seed", "1"];
  const [gen] = raceProcesses(bench, [{ command: generating, stdout: input }], 1);
  const solving = { command: [...ORDINO, "solve", problem, input], stdout: output };
  const [solve, empty] = raceProcesses(bench, [solving, EMPTY_NODE], rounds);
  const [check] = raceProcesses(bench, [{ command: [...ORDINO, "check", problem, input, output] }], 1);
  return { gen, solve, check, empty };
}

function atContestBound(bench: Bench, problem: string, shape: string, size: number): void {
  const { solve, empty } = raceSolve(bench, problem, shape, size, 41);
  const ratio = solve.wallMs / empty.wallMs;
  const figures = `${solve.wallMs.toFixed(0)} ms, ${ratio.toFixed(2)} × node -e 0, ${solve.peakMiB.toFixed(0)} MiB`;
  report(`solve ${problem}, ${shape}, N = ${size}`, figures, { text: "at most 2 ×", met: ratio <= 2 });
}

/** Each command at `size`, beside itself at a tenth of that. */
function growth(bench: Bench, problem: string, shape: string, size: number): void {
  const [small, large] = [size / 10, size].map((items) => raceSolve(bench, problem, shape, items, 3));
  for (const command of ["gen", "solve", "check"] as const) {
    const cost = large[command];
    report(
      `${command} ${problem}, ${shape}, size ${size}`,
      `${describeCost(cost)}: ${describeGrowth(small[command], cost)} of a tenth the size`,
      command === "solve" ? { text: "under 400 MiB", met: cost.peakMiB < 400 } : undefined,
    );
  }
}

function luckyTest(seed: number): Uint8Array {
  const { shapes } = lucky.cases;
  // Every shape once; the rest are random.
  return Buffer.from((shapes[seed] ?? shapes[0]).generate(LUCKY_N, new Random(seed + 1)));
}

/** The wall time of a whole dialogue over the system's pipes, the judge's share included. */
async function timeDialogue(test: Uint8Array): Promise<number> {
  const interactor = lucky.interactive?.interactor(test);
  if (!interactor) throw new Error("lucky is interactive");
  const began = performance.now();
  const child = spawn("sh", ["-c", 'cat | "$@" | cat', "sh", ...ORDINO, "solve", "lucky"], { env: ENV });
  child.stdin.write(interactor.greeting);
  child.stdout.on("data", (bytes: Buffer) => {
    if (child.stdin.writable) child.stdin.write(interactor.receive(bytes));
    if (interactor.finding) child.stdin.end();
  });
  await once(child, "close");
  if (!interactor.end().accepted) throw new Error(interactor.end().message);
  return performance.now() - began;
}

function countQueries(test: Uint8Array): number {
  const interactor = lucky.interactive?.interactor(test);
  if (!interactor) throw new Error("lucky is interactive");
  const say = (mark: string, positions: Int32Array): string =>
    interactor.receive(Buffer.from(`${mark} ${positions.map((position) => position + 1).join(" ")}\n`));
  const steps = balanceSteps(LUCKY_N);
  let step = steps.next();
  while (!step.done) step = steps.next(Number(say("?", step.value)));
  say("!", step.value.order);
  if (!interactor.end().accepted) throw new Error(interactor.end().message);
  return interactor.queries;
}

export async function run(bench: Bench): Promise<void> {
  atContestBound(bench, "genealogy", "complete", 100);
  atContestBound(bench, "dance", "power", 10_000);

  const dialogues: number[] = [];
  for (let seed = 0; seed < 11; seed++) dialogues.push(await timeDialogue(luckyTest(seed)));
  const slowest = Math.max(...dialogues);
  const share = `${median(dialogues).toFixed(0)} ms, at most ${slowest.toFixed(0)} ms of the 2,000 allowed`;
  report(`lucky dialogue, n = ${LUCKY_N}`, share, { text: "under 500 ms", met: slowest < 500 });

  const counts = Array.from({ length: 100 }, (_, seed) => countQueries(luckyTest(seed)));
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  const most = Math.max(...counts);
  report("lucky queries, 100 strings", `${mean.toFixed(1)} on average, ${most} at most`, {
    text: "38 on average, 56 at most",
    met: mean <= 38 && most <= 56,
  });

  growth(bench, "genealogy", "chain", 10_000_000);
  growth(bench, "dance", "power", 10_000_000);
  growth(bench, "lucky", "random", 1_000_000);
}
