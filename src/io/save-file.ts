import { realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { attempt } from "./file-error.js";

/** Saves a file whole or not at all, by renaming a finished draft over it. */
export function saveFile(path: string, content: Uint8Array | string): void {
  attempt("write", () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = existing ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.part`;
    try {
      writeFileSync(draft, content, { mode: existing?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
