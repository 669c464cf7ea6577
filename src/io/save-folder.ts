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
import { errorCode } from "./descriptors.js";
import { attempt } from "./file-error.js";
import { withDraft } from "./save-draft.js";
import { saveTarget } from "./save-target.js";

/** The name of a draft inside the folder that it is to fill, with the id of the process that writes it. */
const INNER_DRAFT = /^\.([1-9]\d{0,8})\.part$/;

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

function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

function createFolder(folder: string, files: Files): void {
  const draft = `${folder}.${process.pid}.part`;
  withDraft(draft, () => {
    writeFiles(draft, files);
    renameSync(draft, folder);
  });
}

/** An empty folder is kept, not replaced: it may be a mount point, or a shell may stand in it. */
function fillFolder(folder: string, files: Files): void {
  const draft = join(folder, `.${process.pid}.part`);
  withDraft(draft, () => {
    writeFiles(draft, files);
    for (const name of readdirSync(draft)) renameSync(join(draft, name), join(folder, name));
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}

/** Removes the drafts of runs that were killed outright, or lost to a power cut. */
function removeStaleDrafts(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const pid = Number(INNER_DRAFT.exec(entry.name)?.[1]);
    if (!pid || !entry.isDirectory()) continue;
    if (pid !== process.pid && isRunning(pid)) {
      throw new InputError(`expected a new or empty folder, found ${entry.name}, the draft of another run`);
    }
    rmSync(join(folder, entry.name), { recursive: true });
  }
}

/**
 * Saves a folder whole or not at all, by renaming a finished draft. Nothing is ever overwritten: a
 * folder in use is refused, unless it already holds these very files.
 */
export function saveFolder(path: string, files: Files): void {
  attempt("write", () => {
    const folder = saveTarget(resolve(path));
    if (!existsSync(folder)) return createFolder(folder, files);
    if (!statSync(folder).isDirectory()) throw new InputError("expected a new or empty folder, found a file");
    removeStaleDrafts(folder);
    if (readdirSync(folder).length === 0) return fillFolder(folder, files);
    if (!holdsExactly(folder, files)) {
      throw new InputError("expected a new or empty folder, found one that holds other files");
    }
  });
}
