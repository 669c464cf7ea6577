// Tables that a known program writes.
import type { Schema } from "../../model/schema.js";
import type { ReadOptions } from "../common/options.js";
import { choiceOf, columnsOf, itemSchema, placeOf } from "./columns.js";
import type { Column } from "./evidence.js";
import { hintsOf, isAside } from "./headings.js";
import { NOBODY } from "./mentions.js";
import type { SampleRow } from "./sample.js";

/** The headings that mark each, the first of them over the ids; then those of what comes before, and after. */
const PRESETS: readonly [dialect: string, marks: string[], before: string, after?: string][] = [
  ["jira", ["Issue key"], "Inward issue link (Blocks)", "Outward issue link (Blocks)"],
  ["jira", ["Issue key"], "Parent key"],
  ["ms-project", ["ID", "Unique ID"], "Predecessors", "Successors"],
];

/** A column of Jira's for another type of link, which may order the issues too. */
function isOtherLink({ heading, hint, values }: Column): boolean {
  return heading.includes("ward issue link") && !hint && !isAside(heading) && values.length > 0;
}

/** The first preset whose marks are all there, with a reference in some row, unless it would leave links unread. */
export function findPreset(columns: readonly Column[]): { dialect: string; schema: Schema } | undefined {
  if (columns.some(isOtherLink)) return undefined;
  const under = (wanted?: string): number[] =>
    columns.flatMap(({ heading, at }) => (heading === wanted ? [at] : []));
  for (const [dialect, marks, before, after] of PRESETS) {
    const isUsed = [...under(before), ...under(after)].some((at) => columns[at].values.length > 0);
    if (isUsed && marks.every((mark) => under(mark).length > 0))
      return { dialect, schema: itemSchema(under(marks[0])[0], under(before), under(after)) };
  }
  return undefined;
}

/** PLINK's .fam and .ped files follow LINKAGE: these columns, and then traits. */
export const PLINK = { headings: ["FID", "IID", "PAT", "MAT", "SEX"], schema: itemSchema(1, [2, 3]) };
const SEX = /^([012MF]|-9|male|female|other|unknown|NA|\.)$/i;

/** By the sexes, and then by the columns that are chosen, by the links, or by the file's name. */
export function isPlink(rows: readonly SampleRow[], options: ReadOptions): boolean {
  const choice = choiceOf(options);
  if (rows.filter(({ cells }) => SEX.test(cells[4] ?? "")).length * 2 < Math.max(rows.length, 1))
    return false;
  const [{ cells: top }] = rows;
  const [, , father, mother] = hintsOf(top.slice(0, 4)).map((hint) => hint ?? "parent");
  const areParents = /father|parent/.test(father) && /mother|parent/.test(mother);
  const isHeader = top[0] !== "" && areParents && /sex|gender/i.test(top[4]);
  if (!SEX.test(top[4]) && !isHeader) return false;
  if (choice) return columnsOf(choice).map(placeOf).join() === columnsOf(PLINK.schema).join();
  // Breeders give the same extension to files of id, sire and dam. A sire may be unknown, but PLINK's id may not.
  if (rows.some(({ cells }) => NOBODY.test(cells[1]))) return false;
  const names = (column: number, id: number): boolean =>
    rows.some(({ cells }) => cells[column] !== "0" && rows.some((row) => row.cells[id] === cells[column]));
  const hasFounder = rows.some(({ cells }) => cells[2] + cells[3] === "00");
  if (!/\.(fam|ped)$/i.test(options.fileName ?? "")) return hasFounder && names(2, 1) && names(3, 1);
  // A sire recurs, too.
  const areIds = hasFounder || new Set(rows.map(({ cells }) => cells[1])).size === rows.length;
  return areIds && (names(2, 1) || !names(2, 0));
}
