// Tells a program that waits for the judge from one that merely sleeps, by the system calls it is in.
import { readlinkSync } from "node:fs";
import { listIds, readProc, readStat } from "./proc.js";

/** `input`: only the judge can wake it. `other`: a timer, say. `unknown`: the system does not tell. */
export type Wait = "input" | "other" | "unknown";

type Call = "read" | "sleep" | "epoll" | "poll" | "ppoll" | "select";

const CALL_NUMBERS: Readonly<Record<string, Record<Call, number[]> | undefined>> = {
  x64: { read: [0, 19], sleep: [35, 230], epoll: [232, 281], poll: [7], ppoll: [271], select: [23, 270] },
  arm64: { read: [63, 65], sleep: [101, 115], epoll: [22], poll: [], ppoll: [73], select: [72] },
};

/** For the calls of event loops: which argument is the timeout, and its value when there is none. */
const NO_TIMEOUT = {
  epoll: { argument: 3, value: /^0x(ffffffff)+$/ },
  poll: { argument: 2, value: /^0x(ffffffff)+$/ },
  ppoll: { argument: 2, value: /^0x0$/ },
  select: { argument: 4, value: /^0x0$/ },
};

function pathOfDescriptor(pid: number, descriptor: number): string | undefined {
  try {
    return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
  } catch {
    return undefined;
  }
}

function threadWait(pid: number, thread: number, inputPipe: string): Wait | "due" {
  const numbers = CALL_NUMBERS[process.arch];
  const [number, ...args] = readProc(`${pid}/task/${thread}/syscall`).split(" ");
  if (!numbers || !number) return "unknown";
  // A thread that waits for the disk is due to wake too.
  if (readStat(`${pid}/task/${thread}`)?.state === "D") return "due";
  const call = (Object.keys(numbers) as Call[]).find((name) => numbers[name].includes(Number(number)));
  if (call === "sleep") return "due";
  if (call === "read") return pathOfDescriptor(pid, Number(args[0])) === inputPipe ? "input" : "other";
  // Runtimes keep event loops of their own on other threads.
  if (!call || thread !== pid) return "other";
  const { argument, value } = NO_TIMEOUT[call];
  return value.test(args[argument]) ? "input" : "due";
}

/** What sleeping processes wait for. Some thread must want `inputPipe`, and none be due to wake. */
export function waitOf(pids: readonly number[], inputPipe: string): Wait {
  const waits = pids.flatMap((pid) => listIds(`${pid}/task`).map((id) => threadWait(pid, id, inputPipe)));
  if (waits.includes("due")) return "other";
  if (waits.includes("input")) return "input";
  return waits.includes("unknown") ? "unknown" : "other";
}
