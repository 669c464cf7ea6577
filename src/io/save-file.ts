import { renameSync, statSync, writeFileSync } from "node:fs";
import { attempt } from "./file-error.js";
import { withDraft } from "./save-draft.js";
import { saveTarget } from "./save-target.js";

/** Saves a file whole or not at all, by renaming a finished draft over it. A link to it stays a link. */
export function saveFile(path: string, content: Uint8Array | string): void {
  attempt("write", () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe must be written to, not replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    const target = saveTarget(path);
    const draft = `${target}.${process.pid}.part`;
    withDraft(draft, () => {
      writeFileSync(draft, content, { mode: existing?.mode });
      renameSync(draft, target);
    });
  });
}
