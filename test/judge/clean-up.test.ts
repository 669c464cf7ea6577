import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { ENV, ORDINO, scratch } from "../support/cli.js";
import { isAlive, NODE_ALONE, script, shell } from "../support/judging.js";
import { testWith } from "../support/tools.js";

const PATIENCE = { timeout: 120_000, interval: 20 };

/** Starts a child and a child in a session of its own, makes a temporary file, and lists all three ids. */
const BREED = `
  const start = (detached) => child_process.spawn("/bin/sleep", ["1000"], { detached, stdio: "inherit" }).pid;
  fs.writeFileSync(path.join(os.tmpdir(), "litter"), "");
  fs.writeFileSync("draft", JSON.stringify([process.pid, start(false), start(true)]));
  fs.renameSync("draft", "pids");`;

function start(args, env) {
  const [cwd, temporary] = [scratch(), scratch()];
  const child = spawn(process.execPath, [ORDINO, ...args], { cwd, env: { ...env, TMPDIR: temporary } });
  const pids = join(cwd, "pids");
  return {
    child,
    exited: once(child, "exit"),
    bred: () => vi.waitUntil(() => existsSync(pids), PATIENCE),
    survivors: () => JSON.parse(readFileSync(pids, "utf8")).filter(isAlive),
    litter: () => readdirSync(temporary),
  };
}

describe.runIf(process.platform === "linux").each([
  ["with the machine's tools", ENV],
  ["with Node alone", NODE_ALONE],
])("%s, no process and no file is left", (_, env) => {
  async function expectClean(run, ending) {
    expect(await run.exited).toEqual(ending);
    expect([run.survivors(), run.litter()]).toEqual([[], []]);
  }

  test("after a program that ends before its children", () =>
    expectClean(start(["judge", "dance", ...script(`${BREED} process.exit()`)], env), [1, null]));

  test("after a time-out", () =>
    expectClean(start(["judge", "dance", ...script(`${BREED} for (;;);`)], env), [1, null]));

  test.each([
    ["SIGINT", "judge"],
    ["SIGTERM", "stress"],
    ["SIGHUP", "judge"],
  ])("after %s to %s, which then dies of that signal", async (signal, command) => {
    const run = start([command, "lucky", "--time-limit", "1000", ...script(BREED)], env);
    await run.bred();
    expect(run.survivors()).toHaveLength(3);
    run.child.kill(signal);
    await expectClean(run, [null, signal]);
  });

  test("after a closed stdout, of which nothing is said, and which does not turn a rejection into 0", async () => {
    const run = start(["judge", "dance", ...script(`${BREED} process.exit()`)], env);
    run.child.stdout.destroy();
    expect(await run.child.stderr.toArray()).toEqual([]);
    await expectClean(run, [1, null]);
  });
});

describe.runIf(process.platform === "linux")("with Perl, no process is left", () => {
  testWith("perl", "setsid")("that has dropped its session, its parent and its environment", async () => {
    const daemon = `(env -i setsid /bin/sh -c 'echo [$$] > pids; exec /bin/sleep 1000' &)`;
    const run = start(["judge", "dance", ...shell(`${daemon}; until test -s pids; do :; done`)], ENV);
    await run.exited;
    expect(run.survivors()).toEqual([]);
  });

  testWith("perl")("even after SIGKILL to the judge", async () => {
    const run = start(["judge", "dance", "--time-limit", "1000", ...script(BREED)], ENV);
    await run.bred();
    run.child.kill("SIGKILL");
    await vi.waitFor(() => expect(run.survivors()).toEqual([]), PATIENCE);
  });
});
