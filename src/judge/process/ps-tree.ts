import { spawnSync } from "node:child_process";
import type { ProcessTree, Snapshot } from "./process-tree.js";

/** Reads `[[days-]hours:]minutes:seconds`. */
function durationMs(text: string): number {
  const units = [1000, 60_000, 3_600_000, 86_400_000];
  return text
    .split(/[-:]/)
    .reverse()
    .reduce((total, part, index) => total + Number(part) * units[index], 0);
}

/** A run as `ps` shows it, for a Unix with no /proc. A process belongs by its parent or its group. */
export function psTree(ps: string, root: number): ProcessTree {
  const members = new Set([root]);

  function poll(): Snapshot {
    const columns = ["pid", "ppid", "pgid", "rss", "time", "state"].flatMap((name) => ["-o", `${name}=`]);
    const listing = spawnSync(ps, ["-A", ...columns], { encoding: "latin1", env: { LC_ALL: "C" } });
    const pids: number[] = [];
    let [cpuMs, memoryKiB, busy] = [0, 0, false];
    for (const line of (listing.stdout ?? "").trim().split("\n")) {
      const [pid, parent, group, resident, time, state] = line.trim().split(/\s+/);
      if (![pid, parent, group].some((id) => members.has(Number(id))) || state.startsWith("Z")) continue;
      members.add(Number(pid));
      pids.push(Number(pid));
      cpuMs += durationMs(time);
      memoryKiB = Math.max(memoryKiB, Number(resident));
      busy ||= state.startsWith("R");
    }
    return { pids, cpuMs, memoryKiB, busy };
  }

  return { periodMs: 100, poll, waitOf: () => "unknown" };
}
