// Signs that a file does not say what its author meant. Names stay as they are; the user gets a note.
import { quote } from "../../base/quote.js";
import type { Note } from "./graph-file.js";
import { asWholeNumber } from "./table/whole-number.js";

/** Past this many names, a file was written by a program, and comparing them costs more than it finds. */
const MOST_COMPARED = 200_000;

const GARBLED = /[^\p{ASCII}\p{Script=Latin}’–\u00a0]|[ƒªº]|\P{ASCII}{3}|\p{Ll}(?=\P{ASCII})\p{Lu}/u;
const SPREADSHEET_DAMAGE = /^(#[A-Z/0]+[!?]|\d([.,]\d+)?E\+\d+)$/;

/** A comment with no space after its sign, a quoted name, a Makefile's target, an arrow. */
const FOREIGN_SYNTAX = /^[ \t]*(#[\p{L}#!]\S*|\/\/\S*|"\S*|\S+:(?!\S)|\S*->\S*)/u;

/** For the start of a file that was taken for pairs: the first line that begins as another notation does. */
export function foreignSyntax(sample: string): Note[] {
  const words = sample.split("\n", 100).map((line) => FOREIGN_SYNTAX.exec(line)?.[1]);
  const word = words.find(Boolean);
  if (word === undefined) return [];
  const message = `${quote(word)} is taken for a name, signs and all; give --from pairs if it is one, or --from table`;
  return [{ message, line: words.indexOf(word) + 1 }];
}

/** For text read as Windows-1252: the first name with what no Western name has. */
export function wrongEncoding(names: readonly string[]): Note[] {
  const name = names.find((candidate) => GARBLED.test(candidate));
  if (name === undefined) return [];
  const advice =
    "if that is wrong, give --encoding, such as macintosh, windows-1251, shift_jis, gbk or euc-kr";
  return [{ message: `this is not UTF-8, and as Windows-1252 it holds ${quote(name)}; ${advice}` }];
}

/** The first id that is a spreadsheet's error, or a long number that it has rounded. */
export function spreadsheetDamage(ids: readonly string[]): Note[] {
  const id = ids.find((candidate) => SPREADSHEET_DAMAGE.test(candidate));
  return id ? [{ message: `${quote(id)} is taken for an id, but a spreadsheet may have corrupted it` }] : [];
}

/** The first id of a table that may be a comment. */
export function commentLike(ids: readonly string[]): Note[] {
  const id = ids.find((candidate) => /^#(\p{Ll}|\p{L}\p{Ll}|#)/u.test(candidate));
  return id ? [{ message: `${quote(id)} is taken for an id; a comment needs a space after its #` }] : [];
}

/** The first two ids that differ only as typing makes them, or, in a table, as two spellings of a number. */
export function lookalikes(ids: readonly string[], isTable: boolean): Note[] {
  const seen = new Map<string, string>();
  for (const id of ids.slice(0, MOST_COMPARED)) {
    const typed = id
      .normalize("NFKC")
      .toLowerCase()
      .trim()
      .replace(/(?<=\p{L})\.$/u, "");
    const key = isTable ? asWholeNumber(typed).replace(/^0+(?=\d)/, "") : typed;
    const other = seen.get(key);
    if (other !== undefined)
      return [{ message: `${quote(other)} and ${quote(id)} are taken for different items` }];
    seen.set(key, id);
  }
  return [];
}
