// `ordino sort` and `ordino tsort` beside GNU tsort, as whole processes.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import {
  COLLIDING_NAMES,
  chain,
  type Input,
  LONG_NAMES,
  loadPairs,
  randomGraph,
  SHORT_NAMES,
  savePairs,
  verifyOrder,
} from "../graph-inputs.js";
import {
  type Bench,
  type Cost,
  describeCost,
  describeGrowth,
  ENV,
  ORDINO,
  raceProcesses,
  report,
} from "../harness.js";

const MILLION = 1_000_000;
const MOST_MEMORY = 1.25;

interface Race {
  readonly sort: Cost;
  readonly tsort: Cost;
  /** Absent where GNU tsort would take many minutes. */
  readonly gnu?: Cost;
}

interface Plan {
  readonly rounds: number;
  readonly withGnu: boolean;
  readonly isCyclic?: boolean;
}

function raceOn(bench: Bench, input: Input, path: string, { rounds, withGnu, isCyclic = false }: Plan): Race {
  const [sortOut, tsortOut, gnuOut] = ["sort", "tsort", "gnu"].map((name) =>
    join(bench.folder, `${name}.out`),
  );
  const status = isCyclic ? 1 : 0;
  const runs = [
    { command: [...ORDINO, "sort", "--from", "pairs", "--allow-cycles", path], stdout: sortOut },
    { command: [...ORDINO, "tsort", path], stdout: tsortOut, status },
    ...(withGnu ? [{ command: ["tsort", path], stdout: gnuOut, status }] : []),
  ];
  const [sort, tsort, gnu] = raceProcesses(bench, runs, rounds);
  verifyOrder(input, sortOut, isCyclic);
  verifyOrder(input, tsortOut, isCyclic);
  if (withGnu && !readFileSync(tsortOut).equals(readFileSync(gnuOut)))
    throw new Error("tsort differs from GNU tsort");
  return { sort, tsort, gnu };
}

function race(bench: Bench, input: Input, plan: Plan): Race {
  const path = join(bench.folder, "input.pairs");
  savePairs(input, path);
  return raceOn(bench, input, path, plan);
}

/** `targets` are the least speed-ups over GNU tsort. */
function show(work: string, costs: Race, targets?: { sort: number; tsort: number }): void {
  const { gnu } = costs;
  if (gnu) report(`${work}: GNU tsort`, describeCost(gnu));
  for (const command of ["sort", "tsort"] as const) {
    const cost = costs[command];
    if (!gnu) {
      report(`${work}: ${command}`, describeCost(cost));
      continue;
    }
    const [speed, memory] = [gnu.wallMs / cost.wallMs, cost.peakMiB / gnu.peakMiB];
    const target = targets && {
      text: `${targets[command]}× the speed in ${MOST_MEMORY}× the memory`,
      met: speed >= targets[command] && memory <= MOST_MEMORY,
    };
    report(
      `${work}: ${command}`,
      `${describeCost(cost)}: ${speed.toPrecision(3)}× the speed, ${memory.toFixed(2)}× the memory`,
      target,
    );
  }
}

function showGrowth(work: string, small: Race, large: Race): void {
  for (const command of ["sort", "tsort"] as const) {
    report(
      `${work}: ${command}`,
      `${describeCost(large[command])}: ${describeGrowth(small[command], large[command])}`,
    );
  }
}

/** A user's file of pairs, which may be gzipped and may have cycles. */
function raceOwnFile(bench: Bench, file: string): void {
  const path = join(bench.folder, "own.pairs");
  writeFileSync(path, file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file));
  const isCyclic = spawnSync("tsort", [path], { env: ENV, stdio: "ignore" }).status !== 0;
  show(basename(file), raceOn(bench, loadPairs(path), path, { rounds: 3, withGnu: true, isCyclic }));
}

export function run(bench: Bench): void {
  show("10 nodes", race(bench, randomGraph(10, 20, SHORT_NAMES), { rounds: 21, withGnu: true }));
  for (const file of bench.files) raceOwnFile(bench, file);
  show("chain of 1M", race(bench, chain(MILLION), { rounds: 3, withGnu: true }));

  const usual = race(bench, randomGraph(MILLION, 5 * MILLION, SHORT_NAMES), { rounds: 3, withGnu: true });
  show("1M nodes, 5M edges", usual, { sort: 10, tsort: 8 });
  const long = race(bench, randomGraph(MILLION, 5 * MILLION, LONG_NAMES), { rounds: 1, withGnu: true });
  show("the same, 40-character ids", long);
  const colliding = race(bench, randomGraph(MILLION, 5 * MILLION, COLLIDING_NAMES), {
    rounds: 1,
    withGnu: false,
  });
  showGrowth("those, but chosen to collide", long, colliding);
  const large = race(bench, randomGraph(10 * MILLION, 50 * MILLION, SHORT_NAMES), {
    rounds: 1,
    withGnu: false,
  });
  showGrowth("10M nodes, 50M edges", usual, large);
}
