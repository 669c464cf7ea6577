import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.js";
import { balancedOrder, InputError } from "../../src/index.js";
import { assertCertified, inversionsOf, runsOf } from "./support.js";

const hidden = new Random(5).shuffle(runsOf(200, 200));

async function queriesOf(options) {
  const kept = [];
  const oracle = async (query) => inversionsOf(hidden, kept[kept.push(query) - 1]);
  assertCertified(hidden, await balancedOrder(200, oracle, options));
  return kept;
}

test("the same seed gives the same run, another seed another, and kept queries stay as they were", async () => {
  const first = await queriesOf({ seed: 1 });
  expect(await queriesOf({ seed: 1 })).toEqual(first);
  expect(await queriesOf({ seed: 2 })).not.toEqual(first);
  expect(await queriesOf()).toEqual(await queriesOf({ seed: 0 }));
  expect(new Set(first.map(String)).size).toBe(first.length);
});

test("an oracle that overwrites its query does no harm", async () => {
  const result = await balancedOrder(200, (query) => {
    const reply = inversionsOf(hidden, query);
    query.fill(0);
    return reply;
  });
  expect(() => assertCertified(hidden, result)).not.toThrow();
  expect(Object.keys(result.groups[0])).toEqual(["positions", "fours"]);
});

test("an abort rejects without waiting for the reply, and leaves no listener", async () => {
  const controller = new AbortController();
  const run = balancedOrder(200, () => new Promise(() => {}), { signal: controller.signal });
  controller.abort("enough");
  await expect(run).rejects.toBe("enough");
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
});

test("a signal that is already aborted lets no query out", async () => {
  const oracle = () => expect.unreachable();
  await expect(balancedOrder(2, oracle, { signal: AbortSignal.abort("no") })).rejects.toBe("no");
});

test("the oracle's own error comes through, and misuse is an InputError", async () => {
  await expect(balancedOrder(2, () => Promise.reject(new RangeError("down")))).rejects.toThrow(RangeError);
  await expect(balancedOrder(2)).rejects.toThrow(InputError);
  await expect(balancedOrder(2, () => 0, { seed: 0.5 })).rejects.toThrow(/safe integer as the seed/);
});

test.each([
  ["2", {}, 'expected n to be a whole number from 1 to 1,000,000, found "2"'],
  [2, 42, "expected options such as { seed: 1 }, found 42"],
  [2, null, "expected options such as { seed: 1 }, found null"],
  [2, { signal: new AbortController() }, "expected an AbortSignal as options.signal, found an object"],
])("n = %j with the options %j is refused before any query", async (n, options, message) => {
  await expect(balancedOrder(n, () => expect.unreachable(), options)).rejects.toEqual(
    new InputError(message),
  );
});
