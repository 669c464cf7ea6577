// `ordino solve` beside an empty Node process, and the queries that lucky needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { balanceSteps } from "ordino/balance";
import { Random } from "../../src/base/random.js";
import { lucky } from "../../src/problems/lucky/index.js";
import { type Bench, type Cost, ENV, median, ORDINO, raceProcesses, report } from "../harness.js";

const EMPTY_NODE = { command: [process.execPath, "-e", "0"] };
const LUCKY_N = 10_000;

/** Generates an input, races `solve` on it with an empty Node, and has the checker judge the answer. */
function raceSolve(bench: Bench, problem: string, shape: string, size: number, rounds: number): Cost[] {
  const [input, output] = ["input.txt", "output.txt"].map((name) => join(bench.folder, name));
  const gen = [...ORDINO, "gen", problem, "--shape", shape, "--size", `${size}`, "--seed", "1"];
  raceProcesses(bench, [{ command: gen, stdout: input }], 1);
  const costs = raceProcesses(
    bench,
    [{ command: [...ORDINO, "solve", problem, input], stdout: output }, EMPTY_NODE],
    rounds,
  );
  raceProcesses(bench, [{ command: [...ORDINO, "check", problem, input, output] }], 1);
  return costs;
}

function atContestBound(bench: Bench, problem: string, shape: string, size: number): void {
  const [ours, empty] = raceSolve(bench, problem, shape, size, 41);
  const ratio = ours.wallMs / empty.wallMs;
  const figures = `${ours.wallMs.toFixed(0)} ms, ${ratio.toFixed(2)} × node -e 0, ${ours.peakMiB.toFixed(0)} MiB`;
  report(`solve ${problem}, ${shape}, N = ${size}`, figures, { text: "at most 2 ×", met: ratio <= 2 });
}

/** Solves at a size and at ten times that. */
function growth(bench: Bench, problem: string, shape: string, size: number, memoryMiB?: number): void {
  const [[small], [large]] = [size / 10, size].map((items) => raceSolve(bench, problem, shape, items, 3));
  const times = `${(large.wallMs / small.wallMs).toFixed(1)} × and ${(large.peakMiB / small.peakMiB).toFixed(1)} × a tenth the size`;
  const target = memoryMiB ? { text: `under ${memoryMiB} MiB`, met: large.peakMiB < memoryMiB } : undefined;
  report(
    `solve ${problem}, ${shape}, size ${size}`,
    `${large.wallMs.toFixed(0)} ms, ${large.peakMiB.toFixed(0)} MiB: ${times}`,
    target,
  );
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

  growth(bench, "genealogy", "chain", 10_000_000, 400);
  growth(bench, "lucky", "random", 100_000);
}
