// Measuring and reporting, shared by the suites.
import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What each file in `suites/` receives in its exported `run`. */
export interface Bench {
  /** A folder for generated inputs, removed afterwards. */
  readonly folder: string;
  /** The user's own graph files, from the command line. */
  readonly files: readonly string[];
}

export interface Run {
  /** The command and its arguments. */
  readonly command: readonly string[];
  /** Files for standard input and output. */
  readonly stdin?: string;
  readonly stdout?: string;
  /** The exit code that counts as success; 0 unless given. */
  readonly status?: number;
}

export interface Cost {
  readonly wallMs: number;
  /** User and system time, in steps of 10 ms. */
  readonly cpuMs: number;
  readonly peakMiB: number;
}

const GNU_TIME = "/usr/bin/time";

/** The built command. */
export const ORDINO: readonly string[] = [
  process.execPath,
  join(import.meta.dirname, "../dist/bin/ordino.cjs"),
];

// Extra certificates cost every Node start about 100 ms; the C locale is GNU tools' fastest.
export const ENV: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: "C" };

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function measure(bench: Bench, { command, stdin, stdout, status = 0 }: Run): Cost {
  if (!existsSync(GNU_TIME)) throw new Error(`the benchmarks need GNU time at ${GNU_TIME}`);
  const usage = join(bench.folder, "usage.txt");
  const streams = [openSync(stdin ?? "/dev/null", "r"), openSync(stdout ?? "/dev/null", "w")];
  const options: SpawnSyncOptions = { stdio: [...streams, "pipe"], env: ENV, maxBuffer: 2 ** 30 };
  const began = performance.now();
  const ended = spawnSync(GNU_TIME, ["-q", "-f", "%U %S %M", "-o", usage, ...command], options);
  const wallMs = performance.now() - began;
  streams.forEach(closeSync);
  if (ended.status !== status)
    throw new Error(`${command.join(" ")} exited ${ended.status}: ${ended.stderr}`);
  const [user, system, peakKiB] = readFileSync(usage, "utf8").split(" ").map(Number);
  return { wallMs, cpuMs: (user + system) * 1000, peakMiB: peakKiB / 1024 };
}

/** Runs the programs in turn, `rounds` times over, and gives the median cost of each. */
export function raceProcesses(bench: Bench, runs: readonly Run[], rounds: number): Cost[] {
  const table = Array.from({ length: rounds }, () => runs.map((run) => measure(bench, run)));
  return runs.map((_, index) => {
    const middle = (field: keyof Cost): number => median(table.map((round) => round[index][field]));
    return { wallMs: middle("wallMs"), cpuMs: middle("cpuMs"), peakMiB: middle("peakMiB") };
  });
}

/** Calls the functions in turn, once to warm up and then `rounds` times, and gives each one's median in ms. */
export function raceFunctions(functions: readonly (() => unknown)[], rounds: number): number[] {
  const time = (work: () => unknown): number => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  functions.forEach(time);
  const table = Array.from({ length: rounds }, () => functions.map(time));
  return functions.map((_, index) => median(table.map((round) => round[index])));
}

export function describeCost({ wallMs, cpuMs, peakMiB }: Cost): string {
  return `${wallMs.toFixed(0)} ms (CPU ${cpuMs.toFixed(0)} ms), ${peakMiB.toFixed(0)} MiB`;
}

export function describeGrowth(small: Cost, large: Cost): string {
  const grew = (field: keyof Cost): string => (large[field] / small[field]).toFixed(1);
  return `${grew("wallMs")}× the time, ${grew("peakMiB")}× the memory`;
}

/** Prints one line of results. A missed target is reported and fails nothing; a wrong result throws. */
export function report(work: string, figures: string, target?: { text: string; met: boolean }): void {
  const verdict = target ? `  [${target.met ? "met" : "MISSED"}: ${target.text}]` : "";
  console.log(`  ${work.padEnd(44)} ${figures}${verdict}`);
}
