import type { Wait } from "./waiting.js";

/** One poll of the living processes of a run. */
export interface Snapshot {
  readonly pids: readonly number[];
  readonly cpuMs: number | undefined;
  readonly memoryKiB: number | undefined;
  /** Whether some thread is running, or would be if a processor were free. */
  readonly busy: boolean;
}

/** The processes of one run: the one that the judge started, and all that came from it. */
export interface ProcessTree {
  /** How often a poll is affordable. */
  readonly periodMs: number;
  poll(): Snapshot;
  /** What the processes wait for, when none is busy. */
  waitOf(pids: readonly number[], inputPipe: string): Wait;
}

/** For a system that shows nothing of its processes. */
export const UNSEEN_TREE: ProcessTree = {
  periodMs: 50,
  poll: () => ({ pids: [], cpuMs: undefined, memoryKiB: undefined, busy: false }),
  waitOf: () => "unknown",
};
