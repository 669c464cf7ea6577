// Which columns hold the graph: the headings propose, and the first rows must bear them out.
import { quote } from "../../../base/quote.js";
import { AmbiguityError, type Reading, spellOptions } from "../ambiguity-error.js";
import { type ColumnChoice, type Columns, columnNamed, listHeadings, spellColumns } from "../columns.js";
import type { Note } from "../graph-file.js";
import type { Table } from "../rows/table.js";
import { Evidence } from "./evidence.js";
import {
  edgeColumns,
  hintedEdgeColumns,
  idColumns,
  indicesOf,
  namesRows,
  parentColumns,
  plain,
  roleOf,
} from "./headings.js";

/** Columns that may be meant, and what a user should be told if they are taken. */
interface Candidate extends Columns {
  readonly doubt?: string;
}

/** What the look at a text's first lines has found. */
interface Known {
  readonly hasHeader?: boolean;
  readonly couldBePairs?: boolean;
}

function asEdges([start, end]: readonly number[]): Columns {
  return { rowIs: "edge", item: end, parents: [start] };
}

function optionsFor({ headings }: Table, columns: Columns): Reading["options"] {
  return { columns: spellColumns(headings, columns), ...(columns.listSuccessors && { flip: true }) };
}

function asReading(table: Table, columns: Columns): Reading {
  const name = (column: number): string =>
    table.hasHeadings && table.headings[column] ? quote(table.headings[column]) : `column ${column + 1}`;
  const parents = columns.parents.map(name).join(" and ");
  const description =
    columns.rowIs === "edge"
      ? `each row is an edge from ${parents} to ${name(columns.item)}`
      : `${name(columns.item)} is the id, and ${columns.listSuccessors ? "comes before" : "comes after"} what is in ${parents}`;
  return { description, options: optionsFor(table, columns) };
}

/** The readings with these parents. The id is the column that is headed as one, unless they lie in another. */
function withIds(evidence: Evidence, parents: readonly number[]): Candidate[] {
  const { table } = evidence;
  const { headings } = table;
  const reading = (item: number): Columns => ({ rowIs: "item", item, parents });
  const headed = idColumns(headings).filter((column) => !parents.includes(column));
  const holding = evidence
    .withoutCopies(headed)
    .map(reading)
    .filter((own) => evidence.holds(own));
  if (holding.length > 0) return holding;

  const others = evidence.possibleIds(parents).filter((column) => !headed.includes(column));
  const holders = evidence.bestIds(parents, others, headed.length > 0 ? 0.5 : 0);
  const isLikely = (item: number): boolean => item === 0 || namesRows(headings[item]) === true;
  const named = headed.length > 0 ? headed : others.filter(isLikely).slice(0, 1);
  if (holders.length === 0) return named.map((item) => evidence.withRowNumbers(reading(item)));
  return holders.map((item) => {
    const advice =
      named.length > 0 && named[0] !== item && spellOptions(optionsFor(table, reading(named[0])));
    const doubt = `the parents are found in column ${item + 1}, ${quote(headings[item])}, so that is taken for the id`;
    if (headed.length === 0 && isLikely(item)) return reading(item);
    return { ...reading(item), doubt: advice ? `${doubt}; give ${advice} if it is not` : doubt };
  });
}

/** Sets of columns with one of these hints. Those of a couple go together, as do `Pred 1` and `Pred 2`. */
function hintedSets({ table, hints }: Evidence, wanted: Evidence["hints"]): number[][] {
  const sets = new Map<string, number[]>();
  const fathers = indicesOf(hints, ["father"]);
  const mothers = indicesOf(hints, ["mother"]);
  for (const column of indicesOf(hints, wanted)) {
    const place = Math.max(fathers.indexOf(column), mothers.indexOf(column));
    const key = place >= 0 ? String(place) : plain(table.headings[column]).replace(/\d+$/, "");
    sets.set(key, [...(sets.get(key) ?? []), column]);
  }
  return [...sets.values()];
}

/** One half of a couple, such as `Sire`, with the other under a less usual heading, such as `Dam No`. */
function withPartner(evidence: Evidence, reading: Candidate): Candidate[] {
  const { hints } = evidence;
  const [parent, ...others] = reading.parents;
  const side = ["father", "mother"].indexOf(hints[parent] ?? "");
  const partner = side < 0 || others.length > 0 ? -1 : hints.indexOf(side === 0 ? "mother" : "father");
  if (partner < 0) return [reading];
  const couple = { ...reading, parents: [parent, partner].sort((a, b) => a - b) };
  const isSure = parentColumns([evidence.table.headings[partner]]).length > 0;
  return isSure || evidence.holds({ ...reading, parents: [partner] }) ? [couple] : [couple, reading];
}

/** `Predecessor` and `Successor` are an edge's ends, unless they name the rows, the first of which has neither. */
function itemsOrEdges(evidence: Evidence, edge: readonly number[]): Candidate[] {
  const { headings } = evidence.table;
  if (roleOf(headings[edge[0]]) !== "predecessor" || !edge.some((end) => evidence.hasGaps(end)))
    return [asEdges(edge)];
  const items = withIds(evidence, [edge[0]]).filter(
    (items) => items.item !== edge[1] && evidence.holds(items),
  );
  return items.length > 0 ? items : [asEdges(edge)];
}

function candidates(evidence: Evidence): Candidate[] {
  const { headings } = evidence.table;
  const isBorneOut = (reading: Columns): boolean => reading.holdRowNumbers || evidence.holds(reading);
  const hinted = (...wanted: Evidence["hints"]): Candidate[] =>
    hintedSets(evidence, wanted).flatMap((parents) => withIds(evidence, parents));

  const edges = edgeColumns(headings);
  const sets = parentColumns(headings).filter(
    (set) => set.length > 1 || !edges.some(([start]) => start === set[0]),
  );
  const items =
    edges.length > 0 && idColumns(headings).length === 0 ? [] : sets.flatMap((set) => withIds(evidence, set));
  // A column `Parent` may be a mere outline beside the dependencies.
  const isOutline = items.length === 1 && evidence.hints[items[0].parents[0]] === "parent";
  // Jira exports a parent both by an inner number and by the key that people know.
  const [key, parentKey] = ["Issue key", "Parent key"].map((heading) => headings.indexOf(heading));
  if (isOutline && key >= 0 && parentKey >= 0) items[0] = { rowIs: "item", item: key, parents: [parentKey] };
  const sure = [
    ...edges.flatMap((edge) => itemsOrEdges(evidence, edge)),
    ...items.flatMap((reading) => withPartner(evidence, reading)),
    ...(isOutline ? hinted("predecessors").filter(isBorneOut) : []),
  ];
  if (sure.length > 0) return sure;

  const likelyEdges = hintedEdgeColumns(headings).map(asEdges);
  if (likelyEdges.length > 0)
    return likelyEdges.map((edge) => ({
      ...edge,
      doubt: `by the headings, ${asReading(evidence.table, edge).description}`,
    }));
  const parents = hinted("father", "mother", "predecessors", "parent");
  if (parents.some(isBorneOut)) return parents.filter(isBorneOut);
  const successors = hinted("successors").filter(isBorneOut);
  if (successors.length > 0) return successors.map((reading) => ({ ...reading, listSuccessors: true }));
  return parents.map((reading) => ({
    ...reading,
    doubt: `by the headings, ${asReading(evidence.table, reading).description}`,
  }));
}

function distinct({ headings }: Table, all: readonly Candidate[]): Candidate[] {
  const spellings = all.map((reading) => spellColumns(headings, reading));
  return all.filter((_, index) => spellings.indexOf(spellings[index]) === index);
}

/** Drops the readings whose parents are all blank, and then those whose parents have no rows, if others remain. */
function narrowed(evidence: Evidence, all: readonly Candidate[]): readonly Candidate[] {
  const keep = (from: readonly Candidate[], test: (reading: Candidate) => boolean): readonly Candidate[] =>
    from.some(test) ? from.filter(test) : from;
  if (all.length < 2) return all;
  const filled = keep(all, ({ parents }) => evidence.mentionCount(parents) > 0);
  if (filled.some(({ rowIs }) => rowIs === "edge")) return filled;
  return keep(filled, (reading) => !reading.doubt && (reading.holdRowNumbers || evidence.holds(reading)));
}

/** For unknown headings: the columns that name the rows of another, or else what the first columns could be. */
function suggestions(evidence: Evidence): Columns[] {
  const { headings, hasHeadings } = evidence.table;
  const all = [...headings.keys()].slice(0, 30);
  const full = all.filter((column) => evidence.isFull(column));
  // Were every row to name a row, there would be a cycle. That rules out durations, which look like ids.
  const gapped = all.filter((column) => evidence.hasGaps(column));
  const [linked] = full
    .filter((item) => evidence.isDistinct(item))
    .map(
      (item): Columns => ({
        rowIs: "item",
        item,
        parents: gapped.filter((at) => evidence.holds({ rowIs: "item", item, parents: [at] })),
      }),
    )
    .sort((a, b) => evidence.mentionCount(b.parents) - evidence.mentionCount(a.parents));
  // Without headings, a row may be no wider than the first, or than the last column that is chosen.
  const isRagged = !hasHeadings && evidence.firstRows()[0].length < all.length;
  const isEdgeList = !hasHeadings && !isRagged && full[1] === 1 && evidence.holds(asEdges([0, 1]));
  const edges = isEdgeList ? [asEdges([0, 1])] : [];
  if (linked?.parents.length > 0 && (!isRagged || linked.parents.includes(all.length - 1)))
    return [linked, ...edges];
  if (all.length < 2 || full[0] !== 0 || (hasHeadings && all.length > 3)) return [];
  const first: Columns = {
    rowIs: "item",
    item: 0,
    parents: all.slice(1, isRagged ? undefined : hasHeadings ? 2 : 3),
  };
  return full[1] === 1 && !isRagged ? [first, asEdges([0, 1])] : [first];
}

/** Breeders' programs take id, sire and dam with no headings. No other table names its own rows so. */
function bareTrios(evidence: Evidence): Candidate[] {
  const { table } = evidence;
  const trios: Columns = { rowIs: "item", item: 0, parents: [1, 2] };
  if (
    table.hasHeadings ||
    table.headings.length < 3 ||
    ![1, 2].every((at) => evidence.holds({ ...trios, parents: [at] })) ||
    !evidence.looksLikeTrios()
  )
    return [];
  return [
    {
      ...trios,
      doubt: `the first columns are taken for an id and its two parents, as by ${spellOptions(optionsFor(table, trios))}`,
    },
  ];
}

function guessColumns(evidence: Evidence, { hasHeader = true, couldBePairs }: Known): Candidate {
  const { table } = evidence;
  const found = hasHeader ? narrowed(evidence, distinct(table, candidates(evidence))) : bareTrios(evidence);
  if (found.length === 1) return found[0];
  const [first, second] = found;
  const isOneId =
    found.length === 2 && found.every(({ rowIs, item }) => rowIs === "item" && item === first.item);
  const both = isOneId ? [{ ...first, parents: [...new Set([...first.parents, ...second.parents])] }] : [];
  const readings = distinct(table, found.length > 0 ? [...found, ...both] : suggestions(evidence)).map(
    (own) => asReading(table, own),
  );
  if (found.length === 0 && couldBePairs)
    readings.push({ description: "these are pairs", options: { from: "pairs" } });
  const seen = table.hasHeadings ? listHeadings(table.headings) : "no headings";
  const cause =
    found.length > 0
      ? "the columns are ambiguous"
      : `expected columns such as from,to or id,father,mother or id,depends_on, found ${seen}; name them as before,after or id:parent,… in --columns`;
  throw new AmbiguityError(cause, readings.slice(0, 6), evidence.firstRows(), table.line);
}

/** The one reading of a table, or an error that says how to choose. */
export function chooseColumns(
  table: Table,
  choice: ColumnChoice | undefined,
  known: Known = {},
): { columns: Columns; notes: Note[] } {
  const evidence = new Evidence(table);
  if (!choice) {
    const { doubt, ...columns } = guessColumns(evidence, known);
    return { columns, notes: doubt ? [{ message: doubt, line: table.line }] : [] };
  }
  const [item, ...parents] = choice.entries.map((entry) => columnNamed(table.headings, entry, table.line));
  const columns = choice.isItem
    ? evidence.withRowNumbers({ rowIs: "item", item, parents })
    : asEdges([item, ...parents]);
  return { columns, notes: [] };
}
