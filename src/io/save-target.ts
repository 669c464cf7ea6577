import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";

/** Where `path` leads after all its links, even if nothing is there yet. A draft is renamed to this. */
export function saveTarget(path: string): string {
  // Links that go round in a circle make this throw.
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const link = readlinkSync(path).replace(/\/+$/, "");
  // `join` would cancel a `..` against the name before it, which may be a link too.
  return saveTarget(isAbsolute(link) ? link : `${dirname(path)}/${link}`);
}
