import { rmSync } from "node:fs";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Puts off Ctrl-C and the like until the code that is now running returns to the event loop. */
function deferStopSignals(): void {
  const release = (): void => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals): void => {
    release();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.prependListener(signal, stop);
  // The loop polls for signals between any two rounds of immediates.
  setImmediate(() => setImmediate(release));
}

/** Lets `save` write at the path `draft` and rename what it wrote. No draft is left, even after Ctrl-C. */
export function withDraft(draft: string, save: () => void): void {
  const discard = (): void => rmSync(draft, { recursive: true, force: true });
  deferStopSignals();
  // In a container, a run that was killed may well have had our process id.
  discard();
  try {
    save();
  } finally {
    discard();
  }
}
