/**
 * Long work that pauses every few milliseconds. It never reads a clock, so its result cannot depend on
 * timing; whoever drives it decides whether to go on.
 */
export type Steps<Result = void> = Generator<void, Result, void>;

/** About how many edges to look at between two pauses. */
export const STEP_WORK = 200_000;

/** The longest time for which the event loop is kept waiting, beyond one step. */
const SLICE_MS = 50;

/** Tells when to stop, and lets timers, signals and messages through meanwhile. */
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

  get remainingMs(): number {
    return this.signal?.aborted ? 0 : Math.max(0, this.deadline - performance.now());
  }

  /** To be awaited between steps. */
  async pause(): Promise<void> {
    if (performance.now() < this.sliceEnd) return;
    this.onPause();
    await new Promise((resolve) => setTimeout(resolve));
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  /** Takes all the steps, whatever the time. */
  async finish<Result>(steps: Steps<Result>): Promise<Result> {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      await this.pause();
    }
  }
}
