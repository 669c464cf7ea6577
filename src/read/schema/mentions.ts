// What one cell of references says: one name, a list, links with types and lags, or nobody.
import type { Match, Separator } from "../../model/schema.js";
import { asWholeNumber } from "../common/whole-number.js";

/** The usual codes for an unknown parent. */
export const NOBODY =
  /^(0+(\.0+)?|#?n\/a|na|<na>|nan|null|nil|none|no( prereq\w*| dep\w+| pred\w+)?|set\(\)|false|tbd|unk|unknown( (sire|dam|father|mother|parent))?|wild|немає?|невідомо|нет|\\N|-1|-9+|-+|[–—.?*]|)$/i;

const MARKS = String.raw`[,;|\n]`;
const WORDS = String.raw`(?:${MARKS}\s*|\s+)(?:and|or|and/or|&&?|\+|/|[x×]|та|і|або)\s+|${MARKS}`;
const SIGNS = /([^\p{L}\p{N}]+)/u;
export const CHOICE = /\s(or|and\/or|\/|або)\s/i;

/** Each keeps what it parts at, so that an id which holds a separator can be put together again. */
const PATTERNS: Readonly<Record<Exclude<Separator, "none">, RegExp>> = {
  semicolon: /([;|\n])/,
  comma: new RegExp(`(${MARKS})`),
  words: new RegExp(`(${WORDS})`, "iu"),
  first: new RegExp(`(${WORDS})`, "iu"),
  space: new RegExp(String.raw`(${WORDS}|\s+)`, "iu"),
  signs: SIGNS,
  letters: /([^\p{L}\p{N}]+|(?<=[\p{L}\d])(?=\p{L}))/u,
  prose: SIGNS,
};
/** A comment after the last cell of a line. One word may be part of a name, as in `Bull # 7`. */
const REMARK = /\s#\s+\p{L}+\s.*/su;
/** How many parts an id or a link may have. */
const MAX_PARTS = 8;

/** Finish-to-start, and the other three types, in English and as Microsoft Project translates them. */
const FINISH_TO_START = "FS|EA|FD|FC|FI|TI|ОН|ЗП";
const TYPES = `${FINISH_TO_START}|SS|FF|SF|AA|EE|AE|DD|DF|CC|CF|II|IF|TT|IT|НН|ОО|НО|ПП|ЗЗ|ПЗ`;
const AMOUNT = String.raw`\d+(?:\.\d+)?\s*`;
const UNIT = String.raw`(?:e?%|(?!(?:${TYPES})\b)\p{L}{1,9}\.?)\??`;
/** `3FS+2d`, `3 (SS)` and `3+2d`; GanttProject's `3-FS=P2D`. */
const LINK = new RegExp(
  String.raw`[\s:-]*[([]?(?:(${TYPES})(?:\s*(?:[+\s-]|[=>]P-?)\s*(${AMOUNT})(?:${UNIT})?)?|([+-])\s*(${AMOUNT})${UNIT})[)\]]?$`,
  "iu",
);
/** Every link has this. It spares most runs the compiling of `LINK`, which takes as long as reading a small table. */
const SIGN_OF_LINK = new RegExp(`${TYPES}|[+-]`, "i");
const LONGEST_LINK = 40;
const IS_FINISH_TO_START = new RegExp(`^(${FINISH_TO_START})$`, "i");
const DECIMAL_COMMA = new RegExp(String.raw`((?:${TYPES}) ?[+-] ?\d+),(?=\d+ ?[\p{Ll}%])`, "gu");

export interface Mention {
  readonly name: string;
  /** As the cell has it, with any type and lag. */
  readonly text: string;
  /** The node of its row, if it has one. */
  readonly row?: number;
  readonly hasLag?: boolean;
  /** Whether it is a link of another type than finish-to-start. */
  readonly overlaps?: boolean;
}

export const hasRow = ({ row }: Mention): boolean => row !== undefined;

/** The ids of a table's rows. */
export interface Ids {
  /** The node of the row that a name means. */
  find(name: string): number | undefined;
  isNobody(name: string): boolean;
  /** Whether any id has this sign in it. */
  hold(sign: "," | " "): boolean;
  readonly match?: Match;
}

/** A name without what typing changes: letter case, blanks that part no numbers, leading zeros, a last `.` or `.0`. */
export function loosely(name: string): string {
  return asWholeNumber(name.normalize("NFKC").toLowerCase()).replace(
    /(?<!\d)\s+|\s(?!\d)|^0+(?=\d)|(?<=\p{L})\.$/gu,
    "",
  );
}

/** `3FS+2d` as a link to 3. `CSS` is no link to `C`, nor `box-2d` one to `box`, nor `12FF` one to a 12 with no row. */
function asLink(text: string, ids: Ids): Mention | undefined {
  const [, number, days] = (ids.match === "rows" && /^(\d+):(-?\d+)$/.exec(text)) || [];
  if (number) return { name: number, text, row: ids.find(number), hasLag: Number(days) !== 0 };
  if (!SIGN_OF_LINK.test(text)) return undefined;
  const [suffix, type, typedLag, sign, lag = typedLag] = LINK.exec(text.slice(-LONGEST_LINK)) ?? [];
  // `2FS 4` is a list.
  if (suffix === undefined || /\d\p{L}{2} +\d+$/u.test(text)) return undefined;
  const name = text.slice(0, -suffix.length);
  const [row, isNumber] = [ids.find(name), /^\d+$/.test(name)];
  const isSetOff = /\d$/.test(name) || /^[\s:([]/.test(suffix);
  const isPlain = type ? /^(FS|SS|FF|SF)$/i.test(type) && (isSetOff || lag !== undefined) : sign === "+";
  if (!(row !== undefined ? isNumber || isPlain : isNumber && type && lag !== undefined)) return undefined;
  const overlaps = Boolean(type) && !IS_FINISH_TO_START.test(type);
  return { name, text, row, hasLag: Number(lag) > 0, overlaps };
}

/** A piece of a list without its quotes, and without the brackets that group it with others. */
function bare(piece: string): string {
  return piece
    .replace(/^[([\s]+(?!.*[)\]].)|(?<!.[([].{0,99})[)\]\s]+$/g, "")
    .replace(/^(['"])(.*)\1$/, "$2");
}

function known(text: string, ids: Ids): Mention | undefined {
  const row = ids.find(text);
  return row === undefined ? asLink(text, ids) : { name: text, text, row };
}

/** In `CS 101 and 102`, a bare number has the letters of the code before it. */
function completed(text: string, last: Mention | undefined, ids: Ids): string {
  const [, letters, digits] =
    (/^\d+\p{L}?$/u.test(text) && /^(\p{L}+[ -]?)(\d+)\p{L}?$/u.exec(last?.name ?? "")) || [];
  const isAlike = letters && digits.length > 2 && digits.length === text.replace(/\D$/, "").length;
  return letters && (isAlike || ids.find(letters + text) !== undefined) ? letters + text : text;
}

/** The names in a cell. The longest run of its parts that is an id stays whole. */
export function mentionsIn(cell: string, separator: Separator, ids: Ids): Mention[] {
  const row = ids.find(cell);
  if (row === undefined && REMARK.test(cell))
    return mentionsIn(cell.replace(REMARK, "").trim(), separator, ids);
  if (row === undefined && ids.isNobody(cell)) return [];
  if (row !== undefined || separator === "none") return [{ name: cell, text: cell, row }];
  const list = /^(\[.*\]|\{.*\})$/s.test(cell) ? cell.slice(1, -1) : cell;
  const parts = (/\d,\d/.test(list) ? list.replace(DECIMAL_COMMA, "$1.") : list).split(PATTERNS[separator]);
  const reach = separator === "semicolon" || (separator === "comma" && !ids.hold(",")) ? 0 : 2 * MAX_PARTS;
  const mentions: Mention[] = [];
  for (let start = 0, end = 0; start < parts.length; start = end + 2) {
    let text = "";
    let found: Mention | undefined;
    for (end = Math.min(start + reach, parts.length - 1) + 2; !found && end > start; ) {
      end -= 2;
      text = (end === start ? parts[end] : parts.slice(start, end + 1).join("")).trim();
      found = known(text, ids) ?? (bare(text) === text ? undefined : known(bare(text), ids));
      if (end > start && found?.row === undefined) found = undefined;
    }
    if (separator === "first" && CHOICE.test(parts[start - 1] ?? "")) continue;
    if (!found && ids.isNobody(bare(text))) continue;
    const name = found?.name ?? completed(bare(text), mentions.at(-1), ids);
    found ??= known(name, ids) ?? { name, text: name };
    if (separator !== "prose" || found.row !== undefined) mentions.push(found);
  }
  return mentions;
}
