import type { Wait } from "./waiting.js";

/** One look at the living processes of a run. */
export interface Snapshot {
  readonly pids: readonly number[];
  readonly cpuMs: number | undefined;
  readonly memoryKiB: number | undefined;
  /** Whether some thread is running, or would be if a processor were free. */
  readonly busy: boolean;
}

/** The processes of one run: the one that the judge started, and all that came from it. */
export interface Family {
  /** How often a look is affordable. */
  readonly periodMs: number;
  look(): Snapshot;
  /** What the processes wait for, when none is busy. */
  waitOf(pids: readonly number[], inputPipe: string): Wait;
}

/** For a system that shows nothing of its processes. */
export const UNSEEN_FAMILY: Family = {
  periodMs: 50,
  look: () => ({ pids: [], cpuMs: undefined, memoryKiB: undefined, busy: false }),
  waitOf: () => "unknown",
};
