// A question about a table, put to the user with the readings that were tried and work.
import { InputError } from "../../base/input-error.js";
import { counted, quote } from "../../base/quote.js";
import { buildAdjacency } from "../../graph/indexed/adjacency.js";
import { firstCycle } from "../../graph/indexed/cycles.js";
import type { GraphFile } from "../../model/graph-file.js";
import { AmbiguityError, type Reading } from "../common/ambiguity-error.js";
import type { FileOptions, ReadOptions } from "../common/options.js";
import { Question } from "../schema/question.js";

const MAX_READINGS = 4;
/** How many further questions a reading may raise, each of which gets its first answer. */
const MAX_FOLLOWED = 8;
/** How many edges of a reading are searched for one that tells it from the others. */
const MAX_COMPARED = 5000;

interface Trial extends Pick<Reading, "options"> {
  readonly size: NonNullable<Reading["size"]>;
  /** The first edges, as JSON, those between two rows first. */
  readonly edges: ReadonlySet<string>;
  /** Whether it has no edge, or a cycle. */
  readonly isOdd: boolean;
}

type Read = (options: FileOptions) => GraphFile;

function attempt(read: Read, way: ReadOptions, followed = 0): Trial | InputError | undefined {
  try {
    const { names, from, to, rowless } = read(way);
    const missing = new Set(rowless.view());
    const lacksRow = (pair: number[]): number => Number(pair.some((node) => missing.has(node)));
    const edges = Array.from(from.view().subarray(0, MAX_COMPARED), (start, at) => [start, to.values[at]])
      .sort((a, b) => lacksRow(a) - lacksRow(b))
      .map((pair) => JSON.stringify(pair.map((node) => names.text(node))));
    const isOdd =
      from.length === 0 || firstCycle(buildAdjacency(names.count, from.view(), to.view())) !== undefined;
    return { isOdd, options: way, size: { items: names.count, edges: from.length }, edges: new Set(edges) };
  } catch (error) {
    if (error instanceof InputError) return error;
    if (!(error instanceof Question)) throw error;
    const [next] = error.ways;
    return next && followed < MAX_FOLLOWED ? attempt(read, { ...way, ...next }, followed + 1) : undefined;
  }
}

function asReading({ options, size, edges }: Trial, all: readonly Trial[]): Reading {
  const sharers = (edge: string): number => all.filter((other) => other.edges.has(edge)).length;
  const [rarest] = [...edges].sort((a, b) => sharers(a) - sharers(b));
  const edge: Reading["edge"] = rarest === undefined ? undefined : JSON.parse(rarest);
  const shown = edge ? `${quote(edge[0])} comes before ${quote(edge[1])}` : "nothing comes before anything";
  const description = `${shown} (${counted(size.items, "item")}, ${counted(size.edges, "edge")})`;
  return { description, options, edge, size };
}

/** Reads a file. On a `Question`, reads it in each way offered, and throws an `AmbiguityError` with those that work. Odd ones come last. */
export function readOrAsk(read: Read, options: FileOptions, shown: () => (readonly string[])[]): GraphFile {
  try {
    return read(options);
  } catch (error) {
    if (!(error instanceof Question)) throw error;
    const readWith = (way: ReadOptions): GraphFile =>
      read({ ...options, ...way, weight: undefined, pedigree: false });
    const results = error.ways.slice(0, MAX_READINGS).map((way) => attempt(readWith, way));
    const trials = results.filter((own): own is Trial => own !== undefined && !(own instanceof InputError));
    const isUnknown = error.doubt.fault?.kind === "columns-unknown";
    if (trials.length === 0 && results[0] instanceof InputError && !isUnknown) throw results[0];
    const readings = trials
      .filter(({ size }) => size.edges > 0 || !isUnknown)
      .sort((a, b) => Number(a.isOdd) - Number(b.isOdd))
      .map((trial) => asReading(trial, trials));
    throw new AmbiguityError(error.doubt, readings, shown(), error.doubt.line);
  }
}
