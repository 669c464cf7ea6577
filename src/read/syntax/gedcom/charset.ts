import { decode, decodeRoughly, encodingNamed } from "../../../text/encoding.js";
import { FaultError } from "../../../text/fault.js";
import { GEDCOM_FAULTS } from "./faults.js";

const HEADER_BYTES = 1 << 16;

/**
 * The encoding that the `CHAR` line names, or else UTF-8, for a file with no byte order mark.
 * `ANSI` names none, being whichever code page the writer's Windows had.
 */
export function gedcomEncoding(bytes: Uint8Array): string {
  const header = decodeRoughly(bytes.subarray(0, HEADER_BYTES));
  const charset = /^[ \t]*1[ \t]+CHAR[ \t]+(.*\S)/im.exec(header)?.[1] ?? "";
  const named = /ansel/i.test(charset) ? "ansel" : encodingNamed(charset);
  // To `TextDecoder`, ASCII is a name of Windows-1252, and UNICODE one of UTF-16.
  if (!named || /ascii|unicode|utf/i.test(charset)) return "utf-8";
  // An editor that saves UTF-8 leaves the line as it was, and a code page would take those bytes without an error.
  const characters = decode(bytes, "utf-8")?.length;
  if (characters === undefined) return named;
  if (characters === bytes.length) return "utf-8";
  throw new FaultError(GEDCOM_FAULTS, { kind: "gedcom-not-its-charset", charset });
}
