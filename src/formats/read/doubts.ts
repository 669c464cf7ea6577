// Signs that a file does not say what its author meant. Names stay as they are; the user gets a note.
import { quote } from "../../base/quote.js";
import type { Note } from "../graph-file.js";

/** Past this many names, a file was written by a program, and comparing them costs more than it finds. */
const MOST_COMPARED = 200_000;

const GARBLED = /[^\p{ASCII}\p{Script=Latin}’–\u00a0]|[ƒªº]|\P{ASCII}{3}|\p{Ll}(?=\P{ASCII})\p{Lu}/u;
const SPREADSHEET_DAMAGE = /^(#[A-Z/0]+[!?]|\d([.,]\d+)?E\+\d+)$/;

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
  return id ? [{ message: `${quote(id)} is taken for an id, but a spreadsheet may have spoilt it` }] : [];
}

/** The first two ids that differ only as typing makes them, or, in a table, by zeros that it dropped. */
export function lookalikes(ids: readonly string[], isTable: boolean): Note[] {
  const seen = new Map<string, string>();
  for (const id of ids.slice(0, MOST_COMPARED)) {
    const typed = id
      .normalize("NFKC")
      .toLowerCase()
      .trim()
      .replace(/(?<=\p{L})\.$/u, "");
    const key = isTable ? typed.replace(/^0+(?=\d)/, "") : typed;
    const other = seen.get(key);
    if (other !== undefined)
      return [{ message: `${quote(other)} and ${quote(id)} are taken for different items` }];
    seen.set(key, id);
  }
  return [];
}
