// When each individual can have been born, by estimates, by events of their life and by their relatives.
import { buildAdjacency } from "../../graph/indexed/adjacency.js";
import { cyclicGroups } from "../cyclic-groups.js";
import type { Context } from "./context.js";
import { parseEstimate, type Span, YEAR_DAYS, yearOf } from "./dates.js";
import type { Individuals } from "./individuals.js";

/** A parent's age at a birth, in years. Nothing is assumed of animals and plants. */
const HUMAN_AGES = [12, 80];
const ANY_AGES = [0, Number.POSITIVE_INFINITY];
/** Most human parents are older than this, and most sires and dams are younger. */
const GROWN = 15;
/** How many links away a date still counts. */
const REACH = 3;

/** Whether an edge may go with a cut: it lies on a cycle, or shares a place in a GEDCOM family with one that does. */
function suspects({ file }: Context): (edge: number) => boolean {
  const [from, to] = [file.from.view(), file.to.view()];
  const { groupOf } = cyclicGroups(buildAdjacency(file.names.count, from, to));
  const isCyclic = (edge: number): boolean =>
    groupOf[from[edge]] >= 0 && groupOf[from[edge]] === groupOf[to[edge]];
  const familyOf = file.families?.familyOf;
  if (!familyOf) return isCyclic;
  const placesOf = (edge: number): number[] =>
    [from, to].map((ends) => familyOf[edge] * file.names.count + ends[edge]);
  const cyclic = new Set([...from.keys()].filter(isCyclic).flatMap(placesOf));
  return (edge) => placesOf(edge).some((place) => cyclic.has(place));
}

/** Bounds in days, which are likely and not sure. O(records + links). */
export class Eras {
  private readonly earliest: Float64Array;
  private readonly latest: Float64Array;
  /** The least and the greatest age of a parent, in days. */
  private readonly ages: readonly number[];

  constructor(context: Context, { births, birthRecord }: Individuals, isByBirth: (edge: number) => boolean) {
    const { file, pedigree } = context;
    const { records, events, texts } = pedigree;
    this.earliest = new Float64Array(file.names.count).fill(Number.NEGATIVE_INFINITY);
    this.latest = new Float64Array(file.names.count).fill(Number.POSITIVE_INFINITY);
    const spans = new Array<Span>(texts.count);
    const addDate = (node: number, text: number, maxAge: number): void => {
      spans[text] ??= parseEstimate(texts.text(text), births.style);
      this.narrow(node, spans[text].earliest - maxAge * YEAR_DAYS, spans[text].latest);
    };
    for (const [record, text] of records.birth.view().entries())
      if (text >= 0) addDate(records.node.values[record], text, 0);
    for (const [event, node] of events.node.view().entries())
      if (birthRecord[node] < 0) addDate(node, events.date.values[event], events.maxAge.values[event]);

    const [from, to] = [file.from.view(), file.to.view()];
    const edges = from.map((_, edge) => edge).filter(isByBirth);
    const areMostGrown = (): boolean =>
      edges.reduce((votes, edge) => {
        const age = (this.earliest[to[edge]] - this.earliest[from[edge]]) / YEAR_DAYS;
        return age > 0 && Number.isFinite(age) ? votes + Math.sign(age - GROWN) : votes;
      }, 0) >= 0;
    // Breeders keep GEDCOM files too.
    this.ages = (context.isGedcom && areMostGrown() ? HUMAN_AGES : ANY_AGES).map((age) => age * YEAR_DAYS);

    const [least, most] = this.ages;
    const isSuspect = suspects(context);
    const trusted = edges.filter((edge) => !isSuspect(edge));
    for (let round = 0; round < REACH; round++) {
      const [earliest, latest] = [this.earliest.slice(), this.latest.slice()];
      for (const edge of trusted) {
        const [parent, child] = [from[edge], to[edge]];
        if (birthRecord[child] < 0) this.narrow(child, earliest[parent] + least, latest[parent] + most);
        if (birthRecord[parent] < 0) this.narrow(parent, earliest[child] - most, latest[child] - least);
      }
    }
  }

  /** Whether the parent is too young for the child, is old enough, or may be either. Dates at odds say nothing. */
  compare(parent: number, child: number): "unlikely" | "fit" | "open" {
    const { earliest, latest, ages } = this;
    if (earliest[parent] > latest[parent] || earliest[child] > latest[child]) return "open";
    if (earliest[parent] + ages[0] > latest[child]) return "unlikely";
    return latest[parent] + ages[0] < earliest[child] ? "fit" : "open";
  }

  /** The years that make a link unlikely. */
  years(parent: number, child: number): { parentFrom: number; childBy: number } {
    return { parentFrom: yearOf(this.earliest[parent]), childBy: yearOf(this.latest[child]) };
  }

  private narrow(node: number, earliest: number, latest: number): void {
    this.earliest[node] = Math.max(this.earliest[node], earliest);
    this.latest[node] = Math.min(this.latest[node], latest);
  }
}
