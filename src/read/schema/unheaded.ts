// The schemas that a table's cells alone suggest, best first.
import { type Ranking, schemaOf } from "./candidates.js";
import { edgeSchema } from "./columns.js";
import { type Column, type Evidence, MAX_IDS } from "./evidence.js";

/** With fewer different references than this, chance may explain them. */
const MIN_REFERENCES = 4;

const isFull = (own?: Column): boolean => own !== undefined && !own.texts.includes("") && !own.holdsDates;
const shareNames = (a: Column, b: Column): boolean => a.texts.some((text) => text && b.texts.includes(text));

/** The share of the references that are to a row above. Lists are written in their order, so those come before. */
function upwardShare(evidence: Evidence, id: Column, set: readonly Column[]): number {
  const above = new Set<number | undefined>();
  const areUpward = id.texts.flatMap((_, row) => {
    above.add(evidence.idsIn(id).owners[row - 1] ?? -1);
    return set.flatMap(({ texts }) => evidence.mentions(texts[row], id)).map((own) => above.has(own.row));
  });
  return areUpward.filter(Boolean).length / areUpward.length;
}

/** The id whose rows other columns name most often, read in either direction. */
function linkedSchemas(evidence: Evidence, columns: readonly Column[]): Ranking {
  const ids = columns.filter(
    (own, at) => isFull(own) && (at === 0 || new Set(own.texts).size > 0.9 * own.texts.length),
  );
  const [best, second] = ids
    .slice(0, MAX_IDS)
    .map((id) => {
      const set = evidence.linkedTo(id);
      return { id, set, size: evidence.share(set, id) * set.flatMap(({ values }) => values).length };
    })
    .sort((a, b) => b.size - a.size);
  if (!best?.size) return { schemas: [], isFirm: false };
  const { id, set, size } = best;
  const upward = upwardShare(evidence, id, set);
  const schemas = [schemaOf(id, set), schemaOf(id, [], set)];
  // An unknown heading may say `Goes into` or `Married to`, and so may a comment above the rows.
  const isBare = !evidence.table.hasHeadings && evidence.table.line === 1;
  // A neighbour may hold more references: with gaps, or with founders that have no row.
  const isNeighbour = (own: Column): boolean =>
    own !== id && !set.includes(own) && set.some(({ at }) => Math.abs(at - own.at) === 1);
  const mayLink = (own: Column): boolean => own.hasGaps || !Number.isInteger(evidence.share([own], id));
  const isAlone = set.length <= 2 && second?.size !== size && !columns.filter(isNeighbour).some(mayLink);
  // A column of amounts may look like ids, but has few different values.
  const isAmple = id.isDistinct && size >= Math.max(MIN_REFERENCES, id.isNumeric ? id.values.length / 3 : 0);
  if (upward === 1 && isBare && isAlone && isAmple) return { schemas: schemas.slice(0, 1), isFirm: true };
  return { schemas: upward < 0.2 && size >= MIN_REFERENCES ? schemas.reverse() : schemas, isFirm: false };
}

/** Breeders' programs take an id, its sire and its dam, with no header. Unlike a child in a tree, a sire recurs. */
function pedigreeSchemas(evidence: Evidence): Ranking {
  const [id, ...parents] = evidence.columns.slice(0, 3);
  const [sire, dam] = parents;
  const isParent = (own: Column): boolean =>
    isFull(own) && (evidence.share([own], id) > 0 || own.values.every((text) => /^\p{L}\S*$/u.test(text)));
  if (evidence.table.hasHeadings || !dam || !id.isDistinct || !parents.every(isParent))
    return { schemas: [], isFirm: false };
  const sires = sire.texts.filter((text) => sire.values.includes(text));
  const areLinked = parents.every((own) => own.hasGaps && evidence.share([own], id) * own.values.length >= 2);
  const areSexed = sires.length > sire.values.length && !sires.some((text) => dam.values.includes(text));
  return { schemas: [schemaOf(id, parents)], isFirm: areLinked && areSexed };
}

export function unheadedSchemas(evidence: Evidence): Ranking {
  const { hasHeadings } = evidence.table;
  const all = evidence.columns.filter((own) =>
    own.at === 0 ? own.heading : own.at === 1 || own.texts.some(Boolean),
  );
  const [left, right] = all;
  if (!right) return { schemas: [], isFirm: false };
  const areAlike = left.isNumeric === right.isNumeric;
  // Two bare columns are pairs, unless the second has the gaps of a column of parents.
  const arePairs =
    all.length === 2 && !(left.isDistinct && right.texts.includes("") && right.texts.length > 1);
  if (!hasHeadings && arePairs && (areAlike || shareNames(left, right)))
    return { schemas: [edgeSchema(0, 1)], isFirm: true };
  const [pedigree, linked] = [pedigreeSchemas(evidence), linkedSchemas(evidence, all)];
  if (pedigree.isFirm || linked.isFirm) return pedigree.isFirm ? pedigree : linked;
  const isEdge = (own: Column, at: number): boolean =>
    isFull(own) && isFull(all[at + 1]) && shareNames(own, all[at + 1]);
  const mayBeEdge =
    areAlike && isFull(left) && isFull(right) && (arePairs || (!hasHeadings && left.texts.length > 1));
  const start = (all.slice(0, MAX_IDS).find(isEdge) ?? (mayBeEdge ? left : undefined))?.at;
  const edges = start === undefined ? [] : [edgeSchema(start, start + 1), edgeSchema(start + 1, start)];
  const items = linked.schemas[0]?.references.length > 1 ? [] : pedigree.schemas;
  return { schemas: [...items, ...linked.schemas, ...edges], isFirm: false };
}
