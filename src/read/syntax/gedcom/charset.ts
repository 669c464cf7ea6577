import { decode, decodeRoughly, encodingNamed } from "../../../text/encoding.js";
import { FaultError } from "../../../text/fault.js";
import { GEDCOM_FAULTS } from "./faults.js";

const HEADER_BYTES = 1 << 16;

/**
 * The encoding that the `CHAR` line names, for a file with no byte order mark. `ANSI` names none, being whichever code
 * page the writer's Windows had, and `TextDecoder` lacks `ANSEL`: under those, only ASCII is read.
 */
export function gedcomEncoding(bytes: Uint8Array): string {
  const header = decodeRoughly(bytes.subarray(0, HEADER_BYTES));
  const charset = /^[ \t]*1[ \t]+CHAR[ \t]+(.*\S)/im.exec(header)?.[1] ?? "UTF-8";
  if (/utf|unicode/i.test(charset)) return "utf-8";
  // An editor that saves UTF-8 leaves the line as it was, and a code page would take those bytes without an error.
  const characters = decode(bytes, "utf-8")?.length;
  if (characters === bytes.length) return "utf-8";
  if (characters) throw new FaultError(GEDCOM_FAULTS, { kind: "gedcom-not-its-charset", charset });
  if (/ansel/i.test(charset)) throw new FaultError(GEDCOM_FAULTS, { kind: "gedcom-ansel" });
  // To `TextDecoder`, ASCII is a name of Windows-1252.
  return (!/ascii/i.test(charset) && encodingNamed(charset)) || "utf-8";
}
