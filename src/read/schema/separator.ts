// The last part of a schema. A column's separator is chosen once, by all its cells.
import type { Separator } from "../../model/schema.js";
import type { SchemaFault } from "./faults.js";
import { CHOICE, hasRow, type Mention, mentionsIn } from "./mentions.js";
import type { RowIds } from "./row-ids.js";
import type { Entry } from "./table.js";

/** Each parts a cell where the one before it does, and more. */
const LADDER: readonly Separator[] = ["none", "semicolon", "comma", "words", "space", "signs", "letters"];

/** The one separator; or those to offer, and why. */
export type Verdict = { ways: Separator[]; doubt?: { fault: SchemaFault; line: number } };

const countRows = (mentions: readonly Mention[]): number => mentions.filter(hasRow).length;

/** The different cells of a column that are neither an id nor nobody, nor a plain word that nothing could part. */
function* otherCells(ids: RowIds, column: number, isList: boolean): Generator<Entry> {
  const [{ names, lines }, cells] = [ids.cells, ids.cells.column(column)];
  const isSeen = new Uint8Array(names.count);
  for (let row = 0; row < cells.length; row++) {
    const node = cells[row];
    if (node < 0 || ids.isRow(node) || isSeen[node]) continue;
    isSeen[node] = 1;
    const text = names.text(node);
    const isWord = (isList ? /^\p{L}*\d+$/u : /^[\p{L}\d]*$/u).test(text);
    if (!isWord && !ids.isNobody(text)) yield { text, line: lines.values[row] };
  }
}

/** Textbooks give each activity a letter, and write `BD` for B and D. A word seldom has its letters once each and in order. */
function areLetters(cells: readonly Entry[], { owners, cells: { names } }: RowIds): boolean {
  const isRun = ({ text }: Entry): boolean =>
    /^\p{Lu}+$/u.test(text) && [...new Set(text)].sort().join("") === text;
  return cells.every(isRun) && owners.every((node) => node < 0 || names.text(node).length === 1);
}

/** Under the heading of a list, marks and words part its names, and so do blanks if most cells agree. The rest is asked. */
export function chooseSeparator(ids: RowIds, column: number, isList: boolean): Verdict {
  let chosen: Separator = !isList ? "none" : ids.hold(",") ? "semicolon" : "comma";
  let choice: Verdict["doubt"];
  let unsolved: { text: string; line: number; best: Mention[] }[] = [];
  for (const cell of otherCells(ids, column, isList)) {
    const best = mentionsIn(cell.text, chosen, ids);
    if (!best.every(hasRow)) unsolved.push({ ...cell, best });
  }
  for (const separator of LADDER.slice(LADDER.indexOf(chosen) + 1, isList ? undefined : -1)) {
    const isPlain = separator !== "signs" && separator !== "letters";
    // Signs and letters are asked about, and so are blanks where ids have them.
    const isSafe = isList && isPlain && !(separator === "space" && ids.hold(" "));
    let [whole, partial] = [0, 0];
    // The cells in which this separator finds more ids.
    const gains = unsolved.filter((cell) => {
      const own = mentionsIn(cell.text, separator, ids);
      // `CS1 and CS2` is two names, even if neither has a row. `lib>=1.0` and `3 (lab)` are one, with a remark.
      const hasMore = own.length > cell.best.length;
      const areCodes = isSafe && hasMore && own.every(({ name }) => /\d/.test(name));
      const mayLeaveRowless = isPlain
        ? isList || (separator !== "space" && !ids.hold(","))
        : isList && separator === "signs" && /.[<>=([*]/.test(cell.text);
      if (!areCodes && (countRows(own) <= countRows(cell.best) || !(own.every(hasRow) || mayLeaveRowless)))
        return false;
      if (areCodes || own.every(hasRow)) whole++;
      else partial++;
      cell.best = own;
      return true;
    });
    if (gains.length === 0) continue;
    if (!(isSafe || areLetters(gains, ids)) || (separator === "space" && whole < partial)) {
      const [{ text, line }] = gains;
      const hasWords = partial > 0 && (separator === "space" || separator === "signs");
      const found: Separator[] = hasWords ? ["prose", separator] : [separator];
      return { ways: [...found, chosen], doubt: { fault: { kind: "one-name-or-several", text }, line } };
    }
    const either = gains.find(({ text }) => CHOICE.test(text));
    choice ??= either && { fault: { kind: "choice-of-parents", text: either.text }, line: either.line };
    [chosen, unsolved] = [separator, unsolved.filter(({ best }) => !best.every(hasRow))];
  }
  return { ways: choice ? [chosen, "first"] : [chosen], doubt: choice };
}
