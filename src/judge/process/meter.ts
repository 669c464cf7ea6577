// How a run is measured. Polling misses whatever a program does last, and all of a short run.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { assetPath } from "../../io/assets.js";
import { findProgram, findSystemTool } from "./find-program.js";
import { readStat } from "./proc.js";

/** How a program ended: by an exit code or by a signal. */
export interface Ending {
  readonly code: number | null;
  readonly signal: string | null;
}

export interface Reading {
  readonly ending: Ending;
  readonly cpuMs: number | undefined;
  readonly memoryKiB: number | undefined;
}

export interface Meter {
  /** Words to put before the command. What they start ends the program on SIGTERM, and then itself. */
  readonly wrapper: readonly string[];
  readonly environment: NodeJS.ProcessEnv;
  /** Call before a run. Call what it returns after the run, with the end of the process that was started. */
  start(): (ending: Ending) => Reading;
}

/** The numbers of the system calls that meter.pl takes, and the bytes in a unit of getrusage's peak size. */
const SYSTEMS: Readonly<Record<string, { calls: string[]; peakUnit: number } | undefined>> = {
  "linux x64": { calls: ["98", "97", "160", "157"], peakUnit: 1024 },
  "linux arm64": { calls: ["165", "163", "164", "167"], peakUnit: 1024 },
  "darwin x64": { calls: ["117", "194", "195", "0"], peakUnit: 1 },
  "darwin arm64": { calls: ["117", "194", "195", "0"], peakUnit: 1 },
};

/** The numbers in a meter's report, which is used up. */
function takeReport(path: string): (number | undefined)[] {
  if (!existsSync(path)) return [];
  const numbers = readFileSync(path, "latin1").match(/\d+/g) ?? [];
  rmSync(path);
  return numbers.map(Number);
}

function endingOf(waitStatus: number): Ending {
  const number = waitStatus & 0x7f;
  if (number === 0) return { code: waitStatus >> 8, signal: null };
  const known = Object.entries(constants.signals).find(([, value]) => value === number);
  return { code: null, signal: known?.[0] ?? String(number) };
}

/** On macOS the system's own comes first, since Homebrew's is reported to lack `syscall`. */
function findPerl(): string | undefined {
  return process.platform === "darwin" ? findSystemTool("perl") : findProgram("perl");
}

/** The kernel's own figures for any program, through meter.pl. Undefined unless a test run gives them. */
function kernelMeter(report: string): Meter | undefined {
  const perl = findPerl();
  const system = SYSTEMS[`${process.platform} ${process.arch}`];
  if (!perl || !system) return undefined;
  const args = [assetPath("judge", "meter.pl"), ...system.calls, report];
  // Perl would otherwise complain, on the program's stderr, of a locale that is not installed.
  const environment = { PERL_BADLANG: "0" };

  function read(ending: Ending): Reading {
    const [status, microseconds, peak] = takeReport(report);
    return {
      ending: status === undefined ? ending : endingOf(status),
      cpuMs: microseconds && microseconds / 1000,
      memoryKiB: peak && system && Math.round((peak * system.peakUnit) / 1024),
    };
  }

  spawnSync(perl, [...args, perl, "-e", "0"], { stdio: "ignore" });
  if (!read({ code: 0, signal: null }).memoryKiB) return undefined;
  return { wrapper: [perl, ...args], environment, start: () => read };
}

/** With Node alone: a Node program reports on itself, and Linux totals the CPU time of our children. */
function nodeMeter(report: string): Meter {
  const preload = `--require ${JSON.stringify(assetPath("judge", "meter.cjs"))}`;
  return {
    wrapper: [],
    environment: {
      NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} ${preload}`,
      ORDINO_JUDGE_PID: String(process.pid),
      ORDINO_REPORT: report,
    },
    start() {
      const before = readStat("self");
      return (ending) => {
        const [microseconds, memoryKiB] = takeReport(report);
        const after = readStat("self");
        const cpuMs =
          before && after ? after.childrenCpuMs - before.childrenCpuMs : microseconds && microseconds / 1000;
        return { ending, cpuMs, memoryKiB };
      };
    },
  };
}

/** The best meter that works here. It keeps its figures in the file `report`. */
export function chooseMeter(report: string): Meter {
  return kernelMeter(report) ?? nodeMeter(report);
}
