// The schemas that a table's headings suggest, best first.
import type { Schema } from "../../model/schema.js";
import { edgeSchema, itemSchema } from "./columns.js";
import { type Column, type Evidence, MAX_IDS } from "./evidence.js";
import { edgeColumns, type Hint, KEY_RANK } from "./headings.js";
import { loosely, NOBODY } from "./mentions.js";

export interface Ranking {
  readonly schemas: readonly Schema[];
  /** Whether the cells confirm them, so that one alone is a clear winner. */
  readonly isFirm: boolean;
}

const isSireOrDam = ({ hint }: Column): boolean => hint === "father" || hint === "mother";
const isParentOrChild = ({ hint, stem }: Column): boolean => hint === "parent" || stem.includes("children");
const isFilled = ({ values }: Column): boolean => values.length > 0;

/** Each of `columns` goes the way of its hint, and each of `later` after the item. */
export function schemaOf(id: Column, columns: readonly Column[], later: readonly Column[] = []): Schema {
  const after = [...columns.filter(({ hint }) => hint === "after"), ...later].map(({ at }) => at);
  const before = columns.map(({ at }) => at).filter((at) => !after.includes(at));
  return itemSchema(id.at, before, after);
}

/** The hinted columns to read with this id, and those that are in doubt. */
function referencesOf(evidence: Evidence, id: Column): { firm: Column[]; doubtful: Column[] } {
  const namesRows = (own: Column): boolean => evidence.share([own], id) > 0;
  const weight = (own: Column): number => 4 * +namesRows(own) + 2 * +isFilled(own) + +own.isSure;
  const heaviest = new Map<Hint, number>();
  for (const own of evidence.hinted)
    heaviest.set(own.hint, Math.max(weight(own), heaviest.get(own.hint) ?? 0));
  // `Sire Name` beside `Sire` says the same in other words.
  const isRestated = (own: Column): boolean =>
    (isSireOrDam(own) || /name|title/.test(own.stem)) && weight(own) < (heaviest.get(own.hint) ?? 0);
  const all = evidence.hinted.filter(
    (own) => !isRestated(own) && (own.isSure || isSireOrDam(own) || !own.isTally || namesRows(own)),
  );
  const proven = all.filter((own) => own.isSure || (namesRows(own) && !own.isTally));
  const hasNeeds = proven.some((own) => isFilled(own) && !isSireOrDam(own) && !isParentOrChild(own));
  const parents = all.filter((own) => isFilled(own) && (isSireOrDam(own) || own.hint === "parent"));
  // A child has one father, and two parents unless they are numbered.
  const isSpare = (own: Column): boolean =>
    isSireOrDam(own)
      ? all.find(({ hint }) => hint === own.hint) !== own
      : parents.length > 2 && parents.filter(({ stem }) => stem === own.stem).length === 1;
  // Parents beside dependencies may only group the tasks.
  const isInDoubt = (own: Column): boolean =>
    isSpare(own) || (hasNeeds && (isSireOrDam(own) || isParentOrChild(own)));
  const isConfirmed = (own: Column): boolean =>
    proven.some((other) => other.stem === own.stem || (isSireOrDam(own) && isSireOrDam(other)));
  const firm = all.filter((own) => isConfirmed(own) && !(isFilled(own) && isInDoubt(own)));
  // A code for nobody, such as 0, may be the id of a row.
  const mayLink = (own: Column): boolean =>
    isFilled(own) || own.texts.some((text) => evidence.idsIn(id).find(text) !== undefined);
  return { firm, doubtful: all.filter((own) => !firm.includes(own) && mayLink(own)) };
}

/** The best-headed column that holds the references, and any that may be meant as well. */
function likelyIds(evidence: Evidence, ends: readonly Column[]): Column[] {
  const { columns, hinted } = evidence;
  const isFull = ({ texts }: Column): boolean =>
    texts.every((text, row) => text !== "" || hinted.every((own) => NOBODY.test(own.texts[row])));
  const mayBeKey = ({ rank, at, isDistinct }: Column): boolean =>
    rank === KEY_RANK || (Number.isFinite(rank) && (at === 0 || isDistinct));
  const ids = columns
    .filter((own) => !own.hint && !(ends.includes(own) && ends[0].hint))
    .filter((own) => own.rank < KEY_RANK || (mayBeKey(own) && isFull(own)))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_IDS);
  const lead = ids.find((own) => evidence.share(referencesOf(evidence, own).firm, own) > 0);
  // In a pedigree a row is an individual, so ids that repeat are in doubt.
  const distinct = ids.filter((own) => own.rank <= KEY_RANK && own.isDistinct && hinted.some(isSireOrDam));
  if (!lead) return [...new Set([...distinct.slice(0, 1), ...ids.slice(0, 1)])];
  const { firm } = referencesOf(evidence, lead);
  const share = (own: Column): number => evidence.share(firm, own);
  // Some item must come first. If every row has a reference, the rows may be edges that `lead` only numbers.
  const isCounter = lead.isDistinct && !firm.some(({ hasGaps }) => hasGaps);
  const isRival = (own: Column): boolean => {
    if (own.texts.every((text, row) => loosely(text) === loosely(lead.texts[row]))) return false;
    if (!own.isNumeric || !lead.isNumeric) return share(lead) < 1 && share(own) > share(lead);
    // Numbers agree by chance, so among them only a heading makes a rival.
    if (own.rank > Math.max(KEY_RANK, lead.rank)) return false;
    return own.rank < lead.rank || share(own) >= share(lead) || (isCounter && share(own) > 0);
  };
  return [lead, ...ids.filter(isRival)].sort((a, b) => share(b) - share(a));
}

function itemSchemas(evidence: Evidence, id: Column): Schema[] {
  const { firm, doubtful } = referencesOf(evidence, id);
  // Beside a father and a mother, other columns of ids are mates, twins or grandparents.
  const linked = firm.length === 0 || firm.filter(isSireOrDam).length > 1 ? [] : evidence.linkedTo(id, firm);
  const sets = [[...firm, ...linked], ...(linked.length > 0 ? [firm] : [])];
  const isReplaced = (own: Column): boolean =>
    isSireOrDam(own) && doubtful.some(({ hint }) => hint === own.hint);
  if (doubtful.length > 0) sets.push([...firm.filter((own) => !isReplaced(own)), ...doubtful]);
  const schemas = sets.filter(({ length }) => length > 0).map((set) => schemaOf(id, set));
  return linked.length > 0 ? [...schemas, schemaOf(id, firm, linked)] : schemas;
}

export function headedSchemas(evidence: Evidence): Ranking {
  const { table, columns, hinted } = evidence;
  // In a timetable, `From` and `To` are dates.
  const isTimetable = columns.some(({ rank }) => rank < KEY_RANK);
  const pairs = edgeColumns(table.headings).filter(([start]) => !(isTimetable && columns[start].holdsDates));
  const edges = pairs.map(([start, end]) => edgeSchema(start, end));
  const ends = pairs.flat().map((at) => columns[at]);
  const ids = hinted.length > 0 ? likelyIds(evidence, ends) : [];
  const items = ids.flatMap((own) => itemSchemas(evidence, own));
  const [[id], [start]] = [ids, ends];
  const firm = id ? referencesOf(evidence, id).firm : [];
  const isLinked = evidence.share(firm, id) > 0;
  const isSure = firm.some((own) => own.isSure) && (id.at === 0 || id.rank <= KEY_RANK) && !ends.includes(id);
  if (!start) return { schemas: items, isFirm: isLinked || isSure };
  const isBeside = (own: Column): boolean => isFilled(own) && !ends.some(({ hint }) => hint === own.hint);
  // `Before` and `After` are an edge's ends, unless they name the rows. Numbers may do so by chance, if there is no gap.
  const isParent = start.hint === "parent";
  const mayBePlan = start.hasGaps || !(id?.isNumeric || isParent);
  const isPlan = isLinked && firm.includes(start) && mayBePlan && id.rank <= KEY_RANK + 1;
  // A 0 there may be an item of an edge, and not a code for nobody.
  if (isPlan && start.hasGaps && !isParent && !start.texts.includes("0"))
    return { schemas: items, isFirm: true };
  if (isPlan || ((isLinked || isSure) && firm.some(isBeside)))
    return { schemas: [...items, ...edges], isFirm: true };
  // `Parent part` and `Child part` may be only some of the edges, beside `Parent product`.
  return {
    schemas: edges,
    isFirm: start.isSure || hinted.every((own) => own.hint !== start.hint || ends.includes(own)),
  };
}
