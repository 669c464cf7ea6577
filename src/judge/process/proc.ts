// Linux's /proc. Any process may end between two reads, so a missing file is no error.
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** The kernel reports times in hundredths of a second, whatever its own clock. */
const TICK_MS = 10;

export const HAS_PROC = process.platform === "linux" && existsSync("/proc/self/stat");

export interface ProcStat {
  /** `R` running or ready to, `S` asleep, `D` waiting for the disk, `Z` ended, and a few more. */
  readonly state: string;
  readonly parent: number;
  readonly session: number;
  readonly ownCpuMs: number;
  /** Of the children that it has waited for, and theirs. */
  readonly childrenCpuMs: number;
  readonly threadCount: number;
  readonly startTick: number;
}

/** The text of a file under /proc, or "" if it is gone or closed to us. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "latin1");
  } catch {
    return "";
  }
}

/** The process or thread ids in a folder under /proc. */
export function listIds(path: string): number[] {
  try {
    return readdirSync(`/proc/${path}`).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export function readStat(path: number | string): ProcStat | undefined {
  const text = readProc(`${path}/stat`);
  if (!text) return undefined;
  // The second field is a name, which may hold spaces and brackets. proc(5) counts fields from 1.
  const rest = text.slice(text.lastIndexOf(")") + 2).split(" ");
  const field = (number: number): number => Number(rest[number - 3]);
  return {
    state: rest[0],
    parent: field(4),
    session: field(6),
    ownCpuMs: (field(14) + field(15)) * TICK_MS,
    childrenCpuMs: (field(16) + field(17)) * TICK_MS,
    threadCount: field(20),
    startTick: field(22),
  };
}

/** The peak of a process's resident memory, and the present part of it that no file backs. */
export function readMemory(pid: number): { peakKiB: number; anonymousKiB: number } {
  const status = readProc(`${pid}/status`);
  return {
    peakKiB: Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? 0),
    anonymousKiB: Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1] ?? 0),
  };
}
