import type { Steps } from "./steps.js";

/** The longest time for which the event loop is kept waiting, beyond one step. */
const SLICE_MS = 50;
/** How long work that makes an answer much better may go on once time is out. */
const GRACE_MS = 700;

/** Drives steps, tells when to stop, and lets timers, signals and messages through meanwhile. */
export class Clock {
  private deadline: number;
  private sliceEnd = performance.now() + SLICE_MS;

  constructor(
    timeLimitMs: number,
    private readonly signal: AbortSignal | undefined,
    private readonly onPause: () => void,
  ) {
    this.deadline = performance.now() + timeLimitMs;
  }

  get isOut(): boolean {
    return this.overMs() >= 0;
  }

  get isOverdue(): boolean {
    return this.overMs() >= GRACE_MS;
  }

  private overMs(): number {
    const now = performance.now();
    if (this.signal?.aborted) this.deadline = Math.min(this.deadline, now);
    return now - this.deadline;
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
      if (this.isPauseDue) await this.pause();
      const step = steps.next();
      if (step.done) return step.value;
    }
  }
}
