import { InputError } from "../../../base/input-error.js";
import { quote } from "../../../base/quote.js";
import type { Tally } from "../tally.js";

/** Level, optional id, tag, value. */
const ENTRY = /^\s*(\d+)(?:\s*@([^@]+)@\s*|\s+)(\w+)(?:\s(.*))?$/s;
/** A line and its end. Up to version 5.5.1, LF CR is one too. */
const LINE = /([^\r\n]*)(?:\r\n?|\n\r?|$)/y;
/** The tags of records that need no id. Any other word after a 0 is a note's text. */
const BARE_RECORD = /^(?:[A-Z_][A-Z\d_]*|[Hh]ead|[Tt]rlr|[Ii]ndi|[Ff]am)$/;

export interface Entry {
  readonly level: number;
  readonly id: string | undefined;
  /** In upper case. */
  readonly tag: string;
  readonly value: string;
  readonly line: number;
}

/** Calls `visit` for each entry. Programs leave raw line breaks in notes, so other lines are only counted. */
export function forEachEntry(text: string, skipped: Tally, visit: (entry: Entry) => void): void {
  for (let line = 1, offset = 0; offset < text.length; line++) {
    LINE.lastIndex = offset;
    const content = LINE.exec(text)?.[1] ?? "";
    offset = LINE.lastIndex;
    const match = ENTRY.exec(content);
    if (match && (match[1] !== "0" || match[2] || BARE_RECORD.test(match[3]))) {
      const value = match[4]?.trim() ?? "";
      visit({ level: Number(match[1]), id: match[2], tag: match[3].toUpperCase(), value, line });
    } else if (/^\s*0\s*(?:@|\S+\s+(?:INDI|FAM)\s*$)/.test(content)) {
      throw brokenRecord(content, line);
    } else if (/[^\s\p{Cc}]/u.test(content)) {
      skipped.add(content, line);
    }
  }
}

/** Skipping such a line would give its links to the record above it. */
export function brokenRecord(content: string, line: number): InputError {
  return new InputError(`expected a record such as "0 @I1@ INDI", found ${quote(content)}`, { line });
}
