import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../base/input-error.js";
import { attempt } from "./file-error.js";

/** The contents of a folder, by path within it. Paths are written with `/`. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** The paths of all that is not a folder under `folder`. Lazy, so a huge tree is left at its first file. */
export function* pathsUnder(folder: string): Generator<string> {
  for (const name of readdirSync(folder).sort()) {
    if (!lstatSync(join(folder, name)).isDirectory()) yield name;
    else for (const path of pathsUnder(join(folder, name))) yield `${name}/${path}`;
  }
}

function holdsExactly(folder: string, files: Files): boolean {
  let count = 0;
  for (const path of pathsUnder(folder)) {
    const content = files.get(path);
    if (!content || !readFileSync(join(folder, path)).equals(content)) return false;
    count++;
  }
  return count === files.size;
}

/** Writes `files` into the new folder `draft`, lets `publish` move them, and leaves no draft behind. */
function withDraft(draft: string, files: Files, publish: () => void): void {
  try {
    for (const [path, content] of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), content);
    }
    publish();
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function createFolder(folder: string, files: Files): void {
  const draft = `${folder}.${process.pid}.part`;
  withDraft(draft, files, () => renameSync(draft, folder));
}

/** An empty folder is kept, not replaced: it may be a mount point, or a shell may stand in it. */
function fillFolder(folder: string, files: Files): void {
  const draft = join(folder, `.${process.pid}.part`);
  withDraft(draft, files, () => {
    for (const name of readdirSync(draft)) renameSync(join(draft, name), join(folder, name));
  });
}

/**
 * Saves a folder whole or not at all, by renaming a finished draft. Nothing is ever overwritten: a
 * folder in use is refused, unless it already holds these very files.
 */
export function saveFolder(path: string, files: Files): void {
  const folder = resolve(path);
  attempt("write", () => {
    if (!existsSync(folder)) return createFolder(folder, files);
    if (!statSync(folder).isDirectory()) throw new InputError("expected a new or empty folder, found a file");
    if (readdirSync(folder).length === 0) return fillFolder(folder, files);
    if (!holdsExactly(folder, files)) {
      throw new InputError("expected a new or empty folder, found one that holds other files");
    }
  });
}
