import { checkOptions } from "../base/check-options.js";
import { describe } from "../base/describe.js";
import { InputError } from "../base/input-error.js";
import { type BalanceStepsOptions, balanceSteps } from "./balance-steps.js";
import type { Balanced } from "./search.js";

/** How many pairs `query` puts in the order seven, four. The array is the oracle's to keep. */
export type Oracle = (query: Int32Array) => number | PromiseLike<number>;

export interface BalancedOrderOptions extends BalanceStepsOptions {
  /** Rejects the call with the signal's reason, without waiting for a reply that is under way. */
  readonly signal?: AbortSignal | undefined;
}

function ask(oracle: Oracle, query: Int32Array, signal: AbortSignal | undefined): Promise<number> {
  signal?.throwIfAborted();
  let abort: () => void;
  return new Promise<number>((resolve, reject) => {
    abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    Promise.resolve(oracle(query)).then(resolve, reject);
  }).finally(() => signal?.removeEventListener("abort", abort));
}

/** Drives `balanceSteps` with an oracle, one query at a time. */
export async function balancedOrder(
  n: number,
  oracle: Oracle,
  options: BalancedOrderOptions = {},
): Promise<Balanced> {
  if (typeof oracle !== "function")
    throw new InputError(`expected a function as the oracle, found ${describe(oracle)}`);
  checkOptions(options, "{ seed: 1 }");
  const { signal } = options;
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    throw new InputError(`expected an AbortSignal as options.signal, found ${describe(signal)}`);
  const steps = balanceSteps(n, options);
  let step = steps.next();
  while (!step.done) step = steps.next(await ask(oracle, step.value, signal));
  return step.value;
}
