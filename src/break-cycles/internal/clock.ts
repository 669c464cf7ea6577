import type { Steps } from "./steps.js";

/** The longest time for which the event loop is kept waiting, beyond one step. */
const SLICE_MS = 50;

/** Drives steps, tells when to stop, and lets timers, signals and messages through meanwhile. */
export class Clock {
  private readonly deadline: number;
  private sliceEnd = performance.now() + SLICE_MS;

  constructor(
    timeLimitMs: number,
    private readonly signal: AbortSignal | undefined,
    private readonly onPause: () => void,
  ) {
    this.deadline = performance.now() + timeLimitMs;
  }

  get isOut(): boolean {
    return this.signal?.aborted || performance.now() >= this.deadline;
  }

  get isPauseDue(): boolean {
    return performance.now() >= this.sliceEnd;
  }

  async pause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.onPause();
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  /** Takes all the steps, whatever the time. */
  async finish<Result>(steps: Steps<Result>): Promise<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (this.isPauseDue) await this.pause();
    }
  }
}
