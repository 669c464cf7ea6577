import { zipSync } from "fflate";
import type { Files } from "../io/save-folder.js";

const UNIX = 3;
const READABLE_FILE = 0o100644;

/** An archive with `files` at its root, where DOMjudge looks for them. The same files give the same bytes. */
export function zip(files: Files): Uint8Array {
  // A zip holds local time, so only a date built from local fields is the same in every time zone.
  const mtime = new Date(2000, 0, 1, 12);
  return zipSync(Object.fromEntries(files), { mtime, os: UNIX, attrs: READABLE_FILE << 16 });
}
