// The text of a whole graph file.
import { type ByteSource, readAll, readUpTo } from "../base/bytes.js";
import { decodeText, encodingOf, markOf } from "../text/encoding.js";
import { FaultError } from "../text/fault.js";
import type { ReadOptions } from "./common/options.js";
import type { Plan } from "./detect-format.js";
import { READ_FAULTS } from "./faults.js";
import { decodeAnsel } from "./syntax/gedcom/ansel.js";
import { gedcomEncoding } from "./syntax/gedcom/charset.js";
import { checkTokenCount } from "./syntax/json/count-tokens.js";

/** Just under the longest string that V8 can make. */
const MAX_TEXT_MIB = 500;

function checkTextSize(size: number): void {
  if (size > MAX_TEXT_MIB * 2 ** 20)
    throw new FaultError(READ_FAULTS, { kind: "text-too-long", mib: MAX_TEXT_MIB });
}

/** All the bytes of a text. `size` is 0 if it is unknown. */
export function readTextBytes(source: ByteSource, size: number): Uint8Array {
  checkTextSize(size);
  // Pages that are never written cost nothing, and to collect a pipe's pieces would take twice the memory.
  const bytes = size > 0 ? readAll(source, size) : readUpTo(source, MAX_TEXT_MIB * 2 ** 20 + 1);
  checkTextSize(bytes.length);
  return bytes;
}

export interface FileText {
  readonly bytes: Uint8Array;
  /** With the lines to skip emptied. */
  readonly text: string;
  readonly encoding: string;
}

/** A byte order mark names the encoding, or else the option, or else GEDCOM's header; or else it is UTF-8. */
export function fileText(bytes: Uint8Array, options: ReadOptions, format?: Plan["format"]): FileText {
  const isByHeader = format === "gedcom" && options.encoding === undefined && !markOf(bytes);
  const label = isByHeader ? gedcomEncoding(bytes) : options.encoding;
  if (label === "ansel") return { bytes, text: skipLines(decodeAnsel(bytes), options.skip), encoding: label };
  const { encoding, body } = encodingOf(bytes, label);
  if ((format === "json" || format === "jsonl") && encoding === "utf-8") checkTokenCount(body);
  return { bytes, text: skipLines(decodeText(body, encoding), options.skip), encoding };
}

/** The text with its first lines emptied, so that those below keep their numbers. */
export function skipLines(text: string, count = 0): string {
  const line = /[^\r\n]*(?:\r\n?|\n|$)/y;
  let skipped = 0;
  for (; skipped < count && line.lastIndex < text.length; skipped++) line.test(text);
  return skipped === 0 ? text : "\n".repeat(skipped) + text.slice(line.lastIndex);
}
