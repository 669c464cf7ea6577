import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const ROOT = join(import.meta.dirname, "..", "..");
export const ORDINO = join(ROOT, "dist", "bin", "ordino.cjs");

// Extra certificates cost every Node start about 100 ms, and no test opens a connection.
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs the built command to its end. `options` are spawnSync's, such as `input` and `cwd`. */
export function ordino(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [ORDINO, ...args], {
    env: ENV,
    maxBuffer: 2 ** 30,
    timeout: 170_000,
    ...options,
  });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

/** A folder holding `files` (name to content) that is removed when the current test ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "ordino-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
