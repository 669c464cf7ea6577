// What the first rows show about each column, and how many of its cells are the ids in another.
import type { Separator } from "../../model/schema.js";
import { Cells } from "./cells.js";
import {
  type Hint,
  hintsOf,
  holdsLists,
  idRank,
  isAside,
  isSureReference,
  plain,
  suggestsLinks,
} from "./headings.js";
import { hasRow, type Mention, mentionsIn, NOBODY } from "./mentions.js";
import { RowIds } from "./row-ids.js";
import { firstRows, type Row, type Table, textAt, textsAt } from "./table.js";

/** A very wide table is judged by fewer rows. */
const MAX_SAMPLED = 1 << 21;
/** How many columns are tried as the id, and as references under unknown headings. */
export const [MAX_IDS, MAX_UNKNOWN] = [12, 40];
/** How many different cells of a column are looked for among the ids, and how much of each. */
const [MAX_CELLS, MAX_LENGTH] = [200, 200];
const FLAG = /^([01]|y|n|yes|no|true|false|)$/i;
/** Headings under which whole numbers may be counts. */
const COUNT = /children|dependents|^(#|(no|nr|nb)\b).*s$|s (no|nr)\.?$/i;
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?([-./])\d\d?\2\d{4}|\d\d?\/\d\d?\/\d\d)\b/;

export interface Column {
  readonly at: number;
  readonly heading: string;
  /** The heading without its digits, which `Pred 1` and `Pred 2` share. */
  readonly stem: string;
  readonly hint: Hint;
  readonly isSure: boolean;
  readonly isList: boolean;
  readonly rank: number;
  /** Its cells in the sample, which the rest describe. */
  readonly texts: readonly string[];
  /** The different ones that name somebody, with the entries of lists. */
  readonly values: readonly string[];
  readonly isNumeric: boolean;
  readonly isDistinct: boolean;
  readonly holdsDates: boolean;
  /** Whether it says yes or no, or counts children, though its cells may look like ids. */
  readonly isTally: boolean;
  /** Whether some row names nobody. */
  readonly hasGaps: boolean;
}

function valuesAt(row: Row, column: number): string[] {
  return textsAt(row, column).filter((text) => !NOBODY.test(text) && text !== "[]");
}

/** The first rows, and later ones that fill a column in which nearly all of those name nobody, as founders do. */
function sampleOf(table: Table): Row[] {
  const rows = firstRows(table.rows()).slice(0, MAX_SAMPLED / table.headings.length);
  const isSparse = (at: number): boolean => {
    let filled = 0;
    return rows.every((row) => valuesAt(row, at).length === 0 || ++filled <= rows.length / 100);
  };
  const sparse = [...table.headings.keys()].filter(isSparse).slice(0, MAX_UNKNOWN);
  const wanted = new Map(sparse.map((at) => [at, MAX_CELLS]));
  let sampled = rows.length;
  for (const row of wanted.size > 0 ? table.rows() : []) {
    if (sampled-- > 0) continue;
    for (const [at, count] of wanted) {
      if (!row.cells[at] || row.cells[at] === rows[0].cells[at] || valuesAt(row, at).length === 0) continue;
      if (rows.at(-1) !== row) rows.push(row);
      if (count > 1) wanted.set(at, count - 1);
      else wanted.delete(at);
    }
    if (wanted.size === 0) break;
  }
  return rows;
}

function describe(rows: readonly Row[], heading: string, hint: Hint, at: number): Column {
  const [texts, values] = [rows.map((row) => textAt(row, at)), rows.map((row) => valuesAt(row, at))];
  const filled = texts.filter(Boolean);
  const tally = COUNT.test(heading) ? /^\d+$/ : FLAG;
  return {
    at,
    heading,
    stem: plain(heading).replace(/\d+/g, ""),
    hint,
    isSure: isSureReference(heading) && !COUNT.test(heading),
    isList: holdsLists(heading, hint),
    rank: idRank(heading),
    texts,
    values: [...new Set(values.flat())].slice(0, MAX_CELLS),
    isNumeric: filled.every((text) => /^[\d.]*$/.test(text)),
    isDistinct: filled.length > 0 && new Set(filled).size === filled.length,
    holdsDates: filled.length > 0 && filled.every((text) => DATE.test(text)),
    isTally: filled.length > 2 && texts.every((text) => tally.test(text)),
    hasGaps: values.some(({ length }) => length === 0),
  };
}

export class Evidence {
  readonly cells: Cells;
  readonly columns: readonly Column[];
  /** Those whose headings suggest references. */
  readonly hinted: readonly Column[];
  private readonly ids = new Map<Column, RowIds>();
  private readonly found = new Map<string, number>();

  constructor(readonly table: Table) {
    const rows = sampleOf(table);
    this.cells = new Cells(table);
    this.columns = hintsOf(table.headings).map((hint, at) => describe(rows, table.headings[at], hint, at));
    this.hinted = this.columns.filter(({ hint }) => hint);
  }

  /** The likely references are loaded in the same pass, which then is often the only one. */
  idsIn(id: Column): RowIds {
    const known = this.ids.get(id);
    if (known) return known;
    const likely = this.hinted.map(({ at }) => at);
    const ids = new RowIds(this.cells, this.cells.column(id.at, likely));
    this.ids.set(id, ids);
    return ids;
  }

  /** A cell's names, parted in whichever way leaves only ids, or else at its marks and words. A decimal stays whole. */
  mentions(cell: string, id: Column, isList = true): Mention[] {
    const partedAt = (separator: Separator): Mention[] =>
      mentionsIn(cell.slice(0, MAX_LENGTH), separator, this.idsIn(id));
    const mentions = partedAt(isList ? "words" : "comma");
    if (!isList || mentions.every(hasRow) || /^\d+\.\d+$/.test(cell)) return mentions;
    return (
      (["space", "signs", "letters"] as const).map(partedAt).find((own) => own.every(hasRow)) ?? mentions
    );
  }

  /** The share of the columns' values that name a row by `id`. One that only has an id among its words counts half. */
  share(columns: readonly Column[], id: Column): number {
    let [found, count] = [0, 0];
    for (const { at, values, isList, hint } of columns) {
      const hasWord = (text: string): boolean =>
        mentionsIn(text.slice(0, MAX_LENGTH), "signs", this.idsIn(id)).some(hasRow);
      const weigh = (text: string): number =>
        this.mentions(text, id, isList).some(hasRow) ? 1 : hint && isList && hasWord(text) ? 0.5 : 0;
      const own = this.found.get(`${at} ${id.at}`) ?? values.reduce((sum, text) => sum + weigh(text), 0);
      this.found.set(`${at} ${id.at}`, own);
      [found, count] = [found + own, count + values.length];
    }
    return found / Math.max(count, 1);
  }

  /**
   * The columns whose headings say nothing, but whose cells name other rows. Some row must name nobody, as the first of
   * any order does; that rules out most amounts, which look like numbered ids. Beside `read` columns, most cells must fit.
   */
  linkedTo(id: Column, read: readonly Column[] = []): Column[] {
    const isOpen = ({ at, hint, heading, hasGaps, isTally, texts }: Column): boolean =>
      at !== id.at &&
      !hint &&
      hasGaps &&
      !(isTally && texts.includes("0")) &&
      !isAside(heading) &&
      !this.table.outlines?.has(heading);
    const isLinked = (own: Column): boolean => {
      const share = this.share([own], id);
      const namesItself = (text: string, row: number): boolean =>
        this.mentions(text, id).some(({ name }) => name === id.texts[row]);
      if (share === 0 || (share < 0.5 && (read.length > 0 || own.isNumeric))) return false;
      // A copy of the id names its own row, and so does an amount by chance. In a list of names that is a rare mistake.
      if (own.texts.filter(namesItself).length > (own.isNumeric ? 0 : own.values.length / 10)) return false;
      if (!own.isNumeric || suggestsLinks(own.heading)) return true;
      // Lone numbers must all be ids, or 0 where that is the table's code for nobody.
      const hasAmountZero = own.texts.includes("0") && !read[0]?.texts.includes("0");
      return read.length === 0 ? own.at > id.at : share === 1 && !hasAmountZero;
    };
    return this.columns.filter(isOpen).slice(0, MAX_UNKNOWN).filter(isLinked);
  }
}
