import { getEventListeners } from "node:events";
import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { CycleError, runInOrder, toposort } from "../../src/graph/index.js";
import { chain, closure, pairs, randomGraph, range } from "./naive.js";

/** A run whose tasks end only when the test says so. */
function start(edges, options) {
  const tasks = new Map();
  const task = (node, { signal }) =>
    new Promise((resolve, reject) => tasks.set(node, { resolve, reject, signal }));
  const run = {
    tasks,
    started: () => [...tasks.keys()].join(""),
    finish: (node) => settle(tasks.get(node).resolve(`${node} done`)),
    fail: (node, reason) => settle(tasks.get(node).reject(reason)),
  };
  runInOrder(edges, task, options).then(
    (outcomes) => Object.assign(run, { end: { outcomes } }),
    (reason) => Object.assign(run, { end: { reason } }),
  );
  return run;
}

test("a task starts when its own prerequisites end, not when their layer does", async () => {
  const run = start(pairs("a c b d c d"));
  expect(run.started()).toBe("ab");
  await run.finish("a");
  await run.finish("c");
  expect(run.started()).toBe("abc");
  await run.finish("b");
  await run.finish("d");
  expect([...run.end.outcomes]).toEqual(
    [..."acbd"].map((node) => [node, { status: "fulfilled", value: `${node} done` }]),
  );
});

test("under any timing, every slot is used and only the descendants of failures are skipped", async () => {
  for (const seed of range(150)) {
    const random = new Random(seed);
    const { nodes, edges } = randomGraph(seed, 12, seed % 30, true);
    const concurrency = [1, 2, 3, Infinity][seed % 4];
    const run = start(edges, { nodes, concurrency, onFailure: "skip" });
    const statusOf = [];
    const isReady = (node) => edges.every(([from, to]) => to !== node || statusOf[from] === "fulfilled");
    while (!run.end) {
      const running = [...run.tasks.keys()].filter((node) => !statusOf[node]);
      const ready = nodes.filter((node) => !statusOf[node] && isReady(node));
      expect([running.every(isReady), running.length]).toEqual([true, Math.min(concurrency, ready.length)]);
      const node = running[random.below(running.length)];
      statusOf[node] = random.below(5) === 0 ? "rejected" : "fulfilled";
      await (statusOf[node] === "rejected" ? run.fail(node, "broken") : run.finish(node));
    }
    const leads = closure({ nodes, edges });
    for (const node of nodes) {
      const failures = nodes.filter((other) => statusOf[other] === "rejected" && leads[other][node]);
      const outcome = run.end.outcomes.get(node);
      expect(outcome.status).toBe(failures.length > 0 ? "skipped" : statusOf[node]);
      if (failures.length > 0) expect(failures).toContain(outcome.failed);
      if (outcome.status === "rejected") expect(outcome.reason).toBe("broken");
    }
  }
});

test("one task at a time runs in the order of toposort, with compare too", async () => {
  const { edges } = randomGraph(1, 50, 100, true);
  const options = { concurrency: 1, compare: (a, b) => b - a };
  const started = [];
  await runInOrder(edges, (node) => started.push(node), options);
  expect(started).toEqual(toposort(edges, options));
});

test("a failure stops the run, signals the running tasks and waits for them", async () => {
  const run = start(pairs("a x b y"), { nodes: [..."abcde"], concurrency: 3 });
  await run.finish("c");
  await run.fail("a", "first");
  expect([..."abcd"].map((node) => run.tasks.get(node).signal.reason)).toEqual([
    undefined,
    "first",
    undefined,
    "first",
  ]);
  await run.finish("b");
  expect(run.end).toBeUndefined();
  await run.fail("d", "second");
  expect([run.started(), run.end]).toEqual(["abcd", { reason: "first" }]);
});

test("a task that throws at once, even undefined, stops the run before the next starts", async () => {
  const started = [];
  const task = (node) => {
    started.push(node);
    throw undefined;
  };
  await expect(runInOrder([], task, { nodes: [1, 2] })).rejects.toBeUndefined();
  expect(started).toEqual([1]);
  const outcomes = await runInOrder([[1, 3]], task, { nodes: [1, 2], onFailure: "skip", concurrency: 1 });
  expect([...outcomes.values()].map(({ status }) => status)).toEqual(["rejected", "rejected", "skipped"]);
});

test.each(["stop", "skip"])("an abort in flight waits for running tasks, under %s", async (onFailure) => {
  const controller = new AbortController();
  const run = start(pairs("a b"), { signal: controller.signal, onFailure });
  await settle(controller.abort("enough"));
  expect([run.tasks.get("a").signal.reason, run.end]).toEqual(["enough", undefined]);
  await run.finish("a");
  expect([run.started(), run.end]).toEqual(["a", { reason: "enough" }]);
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
});

test("a task may abort its own run", async () => {
  const controller = new AbortController();
  const task = (node) => controller.abort(node);
  await expect(runInOrder([], task, { nodes: [1, 2], signal: controller.signal })).rejects.toBe(1);
});

test("nothing starts on a cycle, or after an abort", async () => {
  const runs = [start(pairs("a b c d d c")), start(pairs("a b"), { signal: AbortSignal.abort("late") })];
  await settle();
  expect(runs.map((run) => [run.started(), run.end.reason])).toEqual([
    ["", expect.any(CycleError)],
    ["", "late"],
  ]);
});

test("an empty graph and a long chain both finish", async () => {
  expect((await runInOrder([], String)).size).toBe(0);
  expect((await runInOrder(chain(range(100_000)), String)).get(99_999).value).toBe("99999");
});

test.each([
  ["a whole number of 1 or more as options.concurrency, found 0", String, { concurrency: 0 }],
  ["a whole number of 1 or more as options.concurrency, found 1.5", String, { concurrency: 1.5 }],
  ['a whole number of 1 or more as options.concurrency, found "2"', String, { concurrency: "2" }],
  ["an AbortSignal as options.signal, found an object", String, { signal: new AbortController() }],
  ['"stop" or "skip" as options.onFailure, found "continue"', String, { onFailure: "continue" }],
  ["a function as the task, found an object", {}, {}],
])("misuse rejects with: expected %s", async (message, task, options) => {
  await expect(runInOrder([], task, options)).rejects.toThrow(`expected ${message}`);
});

test("the next task is the ready one that leads to the highest priority", async () => {
  for (const seed of range(60)) {
    const { nodes, edges } = randomGraph(seed, 12, seed % 25, true);
    const random = new Random(seed);
    const own = nodes.map(() => random.between(-2, 3));
    const leads = closure({ nodes, edges });
    const passed = nodes.map((a) => Math.max(...own.filter((_, b) => a === b || leads[a][b])));
    const started = [];
    const options = { nodes, concurrency: 1, priority: (node) => own[node] };
    const outcomes = await runInOrder(edges, (node) => started.push(node), options);
    expect(started).toEqual(toposort(edges, { nodes, compare: (a, b) => passed[b] - passed[a] }));
    expect([...outcomes.keys()]).toEqual(toposort(edges, { nodes }));
  }
});

test("onOutcome hears what a stopped run did, even after the failure", async () => {
  const heard = [];
  const run = start(pairs("a b b c d e f g"), { onOutcome: (...news) => heard.push(news) });
  await run.finish("a");
  expect(heard).toHaveLength(1);
  await run.fail("b", "first");
  await run.finish("d");
  await run.fail("f", "second");
  expect(run.end).toEqual({ reason: "first" });
  expect(heard).toEqual([
    ["a", { status: "fulfilled", value: "a done" }],
    ["b", { status: "rejected", reason: "first" }],
    ["d", { status: "fulfilled", value: "d done" }],
    ["f", { status: "rejected", reason: "second" }],
    ["c", { status: "skipped", failed: "b" }],
    ["g", { status: "skipped", failed: "f" }],
  ]);
});

test("onOutcome hears each outcome of a run that skips, once", async () => {
  const { nodes, edges } = randomGraph(1, 40, 60, true);
  const heard = [];
  const task = (node) => (node % 7 ? node : Promise.reject(node));
  const outcomes = await runInOrder(edges, task, {
    nodes,
    onFailure: "skip",
    onOutcome: (...news) => heard.push(news),
  });
  expect([heard.length, new Map(heard)]).toEqual([40, outcomes]);
});

test("dependents, and the end of the run, wait for onOutcome", async () => {
  const saves = [];
  const run = start(pairs("a b"), {
    nodes: ["x"],
    onOutcome: () => new Promise((saved) => saves.push(saved)),
  });
  await run.finish("a");
  await run.finish("x");
  await settle(saves.pop()());
  expect(run.started()).toBe("xa");
  await settle(saves.pop()());
  await run.finish("b");
  expect(run.end).toBeUndefined();
  await settle(saves.pop()());
  expect(run.end.outcomes.size).toBe(3);
});

test("a failure of onOutcome stops even a run that skips", async () => {
  const run = start(pairs("a b"), { onFailure: "skip", onOutcome: () => Promise.reject("disk full") });
  await run.finish("a");
  expect([run.started(), run.end]).toEqual(["a", { reason: "disk full" }]);
});

test.each([
  [{ priority: 1 }, "a function as options.priority, found 1"],
  [{ priority: () => undefined }, 'a finite number as the priority of "a", found undefined'],
  [{ onOutcome: [] }, "a function as options.onOutcome"],
])("%o is refused before any task starts", async (options, message) => {
  const run = start(pairs("a b"), options);
  await settle();
  expect([run.started(), run.end.reason.message]).toEqual(["", expect.stringContaining(message)]);
});
