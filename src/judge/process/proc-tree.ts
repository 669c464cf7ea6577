import { listIds, type ProcStat, readMemory, readProc, readStat } from "./proc.js";
import type { ProcessTree, Snapshot } from "./process-tree.js";
import { waitOf } from "./waiting.js";

/** How a run began. */
export interface Origin {
  /** The process that the judge started, which leads a session. */
  readonly root: number;
  /** Whether that is a meter, whose memory is not the program's. */
  readonly isWrapped: boolean;
  /** An entry of its environment that no process outside the run has. */
  readonly mark: string;
  /** The processes from before the run, which need no poll. */
  readonly older: readonly number[];
}

/** The states of a process's threads. That of the process itself is only its first thread's. */
function threadStates(pid: number, stat: ProcStat): string[] {
  if (stat.threadCount === 1) return [stat.state];
  return listIds(`${pid}/task`).map((thread) => readStat(`${pid}/task/${thread}`)?.state ?? "Z");
}

/**
 * A run as Linux shows it. A process belongs by its session or its parent. One that has left both
 * behind is known by the mark in the environment that it inherited.
 */
export class ProcTree implements ProcessTree {
  readonly periodMs = 20;
  readonly waitOf = waitOf;
  private readonly root: number;
  private readonly isWrapped: boolean;
  private readonly mark: string;
  private readonly rootStart: number;
  private readonly members = new Set<number>();
  private readonly strangers: Set<number>;

  constructor({ root, isWrapped, mark, older }: Origin) {
    this.root = root;
    this.isWrapped = isWrapped;
    this.mark = mark;
    this.rootStart = readStat(root)?.startTick ?? 0;
    this.strangers = new Set(older);
  }

  poll(): Snapshot {
    const pids: number[] = [];
    let [cpuMs, largestKiB, anonymousKiB, busy] = [0, 0, 0, false];
    for (const [pid, stat] of this.findMembers()) {
      cpuMs += stat.ownCpuMs + stat.childrenCpuMs;
      const states = threadStates(pid, stat);
      if (states.every((state) => state === "Z" || state === "X")) continue;
      pids.push(pid);
      busy ||= states.includes("R");
      if (pid === this.root && this.isWrapped) continue;
      const memory = readMemory(pid);
      largestKiB = Math.max(largestKiB, memory.peakKiB);
      anonymousKiB += memory.anonymousKiB;
    }
    return { pids, cpuMs, memoryKiB: Math.max(largestKiB, anonymousKiB), busy };
  }

  /** Parents mostly come first, so a child's time is not counted both as its own and as theirs. */
  private findMembers(): Map<number, ProcStat> {
    const found = new Map<number, ProcStat>();
    for (const pid of listIds("")) {
      const stat = this.strangers.has(pid) ? undefined : readStat(pid);
      if (!stat) continue;
      if (this.members.has(pid) || this.belongs(pid, stat)) found.set(pid, stat);
    }
    // An id that has gone may come back as another's.
    this.members.clear();
    for (const pid of found.keys()) this.members.add(pid);
    return found;
  }

  private belongs(pid: number, { session, parent, startTick }: ProcStat): boolean {
    if (session === this.root || this.members.has(parent)) return true;
    return startTick >= this.rootStart && readProc(`${pid}/environ`).split("\0").includes(this.mark);
  }
}
