import { checkFunction, unexpected } from "./internal/arguments.js";
import { Graph, type GraphInput } from "./internal/graph.js";
import { fullOrder, type IndexedGraph } from "./internal/indexed-graph.js";
import type { GraphOptions } from "./internal/options.js";
import { Frontier } from "./internal/stable-order.js";

export interface RunOptions<Node> extends GraphOptions<Node> {
  /** The most tasks that run at once. Unlimited unless given. */
  readonly concurrency?: number | undefined;
  /** Stops the run. */
  readonly signal?: AbortSignal | undefined;
  /** Whether a failed task stops the run, as it does unless given, or only its descendants are skipped. */
  readonly onFailure?: "stop" | "skip" | undefined;
}

/** How a node's task ended, as in `Promise.allSettled`; or which ancestor's failure it was skipped for. */
export type Outcome<Node, Value> =
  | { readonly status: "fulfilled"; readonly value: Value }
  | { readonly status: "rejected"; readonly reason: unknown }
  | { readonly status: "skipped"; readonly failed: Node };

/** `signal` is aborted if the run stops while this task is running. */
type Task<Node, Value> = (
  node: Node,
  context: { readonly signal: AbortSignal },
) => Value | PromiseLike<Value>;

/**
 * Runs `task` for each node, as soon as the tasks of its own prerequisites have succeeded. Resolves to
 * every node's outcome, in the order of `toposort`. A run that stops rejects with the first failure or
 * with the signal's reason. Either way, no task is still running when the promise settles.
 *
 * A cycle rejects with a `CycleError` before any task starts.
 */
export async function runInOrder<Node, Value>(
  graph: GraphInput<Node>,
  task: Task<Node, Value>,
  options: RunOptions<Node> = {},
): Promise<Map<Node, Outcome<Node, Value>>> {
  checkFunction(task, "the task");
  const indexed = Graph.index(graph, options);
  checkRunOptions(options);
  const order = fullOrder(indexed);
  const outcomes = await new Run(indexed, task, options).complete();
  markSkipped(indexed, order, outcomes);
  return new Map(Array.from(order, (index) => [indexed.nodes[index], outcomes[index]]));
}

function checkRunOptions<Node>({
  concurrency = Infinity,
  signal,
  onFailure = "stop",
}: RunOptions<Node>): void {
  if (concurrency !== Infinity && !(Number.isInteger(concurrency) && concurrency >= 1)) {
    throw unexpected("a whole number of 1 or more as options.concurrency", concurrency);
  }
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw unexpected("an AbortSignal as options.signal", signal);
  }
  if (onFailure !== "stop" && onFailure !== "skip") {
    throw unexpected('"stop" or "skip" as options.onFailure', onFailure);
  }
}

/** Gives each node that never became ready its outcome. */
function markSkipped<Node>(
  { nodes, adjacency: { start, targets } }: IndexedGraph<Node>,
  order: Int32Array,
  outcomes: Outcome<Node, unknown>[],
): void {
  for (const index of order) {
    const outcome = outcomes[index];
    if (outcome.status === "fulfilled") continue;
    const failed = outcome.status === "skipped" ? outcome.failed : nodes[index];
    for (let edge = start[index]; edge < start[index + 1]; edge++) {
      outcomes[targets[edge]] ??= { status: "skipped", failed };
    }
  }
}

class Run<Node, Value> {
  private readonly frontier: Frontier;
  private readonly outcomes: Outcome<Node, Value>[];
  /** A controller for each running task: Node warns when one signal has more than ten listeners. */
  private readonly running = new Set<AbortController>();
  private stopped: { readonly reason: unknown } | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly graph: IndexedGraph<Node>,
    private readonly task: Task<Node, Value>,
    private readonly options: RunOptions<Node>,
  ) {
    this.frontier = new Frontier(graph.adjacency);
    this.outcomes = new Array(graph.nodes.length);
  }

  /** The outcomes of the tasks that ran, by node index. */
  async complete(): Promise<Outcome<Node, Value>[]> {
    const { signal } = this.options;
    if (signal?.aborted) throw signal.reason;
    const onAbort = (): void => this.stop(signal?.reason);
    signal?.addEventListener("abort", onAbort);
    for (this.startReady(); this.running.size > 0; this.startReady()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    signal?.removeEventListener("abort", onAbort);
    if (this.stopped) throw this.stopped.reason;
    return this.outcomes;
  }

  private startReady(): void {
    const { concurrency = Infinity } = this.options;
    const { ready } = this.frontier;
    while (!this.stopped && this.running.size < concurrency && !ready.isEmpty()) {
      void this.perform(ready.takeLeast());
    }
  }

  /** Never rejects. A task that throws at once stops the run before the next task starts. */
  private async perform(index: number): Promise<void> {
    const { task } = this;
    const controller = new AbortController();
    // Making the signal is most of the cost of a task, and few tasks read it.
    const context = {
      get signal(): AbortSignal {
        return controller.signal;
      },
    };
    this.running.add(controller);
    try {
      this.outcomes[index] = { status: "fulfilled", value: await task(this.graph.nodes[index], context) };
      this.running.delete(controller);
      this.frontier.release(index);
    } catch (reason) {
      this.outcomes[index] = { status: "rejected", reason };
      this.running.delete(controller);
      if (this.options.onFailure !== "skip") this.stop(reason);
    }
    this.wake?.();
  }

  private stop(reason: unknown): void {
    if (this.stopped) return;
    this.stopped = { reason };
    for (const controller of this.running) controller.abort(reason);
  }
}
