// Which columns of a table, or keys of JSON objects, hold the graph.
import { InputError } from "../../base/input-error.js";
import { printable, quote } from "../../base/quote.js";

/** What `--columns` says: headings or numbers from 1. */
export interface ColumnChoice {
  readonly entries: readonly string[];
  /** Whether the entries are an id and its parents, and not the two ends of an edge. */
  readonly isItem: boolean;
}

/** Indices of columns. With one row an edge, `item` is the edge's end and its start is the one parent. */
export interface Columns {
  readonly rowIs: "edge" | "item";
  readonly item: number;
  readonly parents: readonly number[];
}

/** With one row an item, these stand for an unknown parent. */
export const ALWAYS_UNKNOWN = /^(0|NA|)$/;

const EDGE_HEADINGS = [
  ["from", "to"],
  ["source", "target"],
  ["before", "after"],
  ["parent", "child"],
  ["src", "dst"],
  ["predecessor", "successor"],
];

/** Headings that belong together. Each of their cells names one parent. */
const PARENT_HEADINGS = [
  ["father", "mother", "dad", "mom", "mum"],
  ["sire", "dam"],
  ["pat", "mat"],
  ["parent", ...Array.from("123456789", (digit) => `parent${digit}`)],
];

/** Words for the father, and for the mother. */
const COUPLE = [
  ["father", "dad", "sire", "pat"],
  ["mother", "mom", "mum", "dam", "mat"],
];

const LIST_HEADINGS = [
  "parents",
  "dependson",
  "dependencies",
  "dependency",
  "deps",
  "needs",
  "requires",
  "prerequisites",
  "prerequisite",
  "predecessors",
];

const ITEM_NOUNS = ["individual", "person", "animal", "child", "task", "item", "node", "package"];

/** Headings of an id, the surest first: `id` beats `animal_id`, which beats `animal`, which beats `name`. */
const ID_HEADINGS = [["id", "iid"], ITEM_NOUNS.map((noun) => `${noun}id`), ITEM_NOUNS, ["name"]];

/** A heading without its letter case, blanks and punctuation. */
function plain(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** `Father ID` and `father` play the same role, as do `parent_ids` and `parents`. */
function roleOf(heading: string): string {
  return plain(heading)
    .replace(/(?<=.)ids$/, "s")
    .replace(/(?<=.)id$/, "");
}

function indicesOf(words: readonly string[], wanted: readonly string[]): number[] {
  return words.flatMap((word, index) => (wanted.includes(word) ? [index] : []));
}

/** Whether a column's cells may each list several parents. */
export function holdsLists(heading: string): boolean {
  return !PARENT_HEADINGS.some((group) => group.includes(roleOf(heading)));
}

export function idColumns(header: readonly string[]): number[] {
  const words = header.map(plain);
  return ID_HEADINGS.map((tier) => indicesOf(words, tier)).find((found) => found.length > 0) ?? [];
}

/** The column that says what people call an item. */
export function labelColumn(header: readonly string[]): number | undefined {
  return indicesOf(header.map(plain), ["name", "fullname", "label", "title"]).at(0);
}

/** Every set of parent columns. `father` beside `father_id` makes two sets, since one of them holds names. */
function parentColumns(header: readonly string[]): number[][] {
  const roles = header.map(roleOf);
  const groups = [...PARENT_HEADINGS, ...LIST_HEADINGS.map((heading) => [heading])];
  return groups
    .flatMap((group) => {
      const found = indicesOf(roles, group);
      if (new Set(found.map((index) => roles[index])).size === found.length) return [found];
      const bare = found.filter((index) => plain(header[index]) === roles[index]);
      return [found.filter((index) => !bare.includes(index)), bare];
    })
    .filter((found) => found.length > 0);
}

/** Every way in which the headings alone could be meant. */
export function readings(header: readonly string[]): Columns[] {
  const roles = header.map(roleOf);
  const edges = EDGE_HEADINGS.flatMap(([start, end]) =>
    indicesOf(roles, [start]).flatMap((parent) =>
      indicesOf(roles, [end]).map((item): Columns => ({ rowIs: "edge", item, parents: [parent] })),
    ),
  );
  const startsAnEdge = (parents: number[]): boolean =>
    parents.length === 1 && edges.some((edge) => edge.parents[0] === parents[0]);
  const items = parentColumns(header)
    .filter((parents) => !startsAnEdge(parents))
    .flatMap((parents) => idColumns(header).map((item): Columns => ({ rowIs: "item", item, parents })));
  return [...edges, ...items];
}

/** A reading with one half of a couple, such as `Sire`, completed by a heading such as `Dam No`. */
function withPartner(header: readonly string[], reading: Columns): Columns[] {
  const [parent, ...others] = reading.parents;
  const side = COUPLE.findIndex((words) => words.includes(roleOf(header[parent])));
  if (side < 0 || others.length > 0) return [];
  const partner = header.findIndex((heading) =>
    heading
      .split(/\P{L}|(?<=\p{Ll})(?=\p{Lu})/u)
      .some((word) => COUPLE[1 - side].includes(word.toLowerCase())),
  );
  return partner < 0 ? [] : [{ ...reading, parents: [parent, partner].sort((a, b) => a - b) }];
}

/** Reads `before,after`, `id:parent` or `id,parent,parent…`. */
export function parseColumnChoice(text: string): ColumnChoice {
  const entries = text
    .replace(/^([^,]*):/, "$1,")
    .split(",")
    .map((entry) => entry.trim());
  if (entries.length < 2 || entries.includes("") || new Set(entries).size < entries.length) {
    throw new InputError(
      `expected --columns before,after or id:parent,… with different columns, found ${quote(text)}`,
    );
  }
  const namesParents = parentColumns([entries[1]]).length > 0 && readings(entries)[0]?.rowIs !== "edge";
  return { entries, isItem: entries.length > 2 || /^[^,]*:/.test(text) || namesParents };
}

/** The columns that each entry of `choice` could mean: by exact heading, else by its letters, else by number. */
export function matchChoice(header: readonly string[], { entries }: ColumnChoice): number[][] {
  return entries.map((entry) => {
    const exact = indicesOf(header, [entry]);
    if (exact.length > 0) return exact;
    const alike = plain(entry) === "" ? [] : indicesOf(header.map(plain), [plain(entry)]);
    if (alike.length > 0) return alike;
    return isColumnNumber(entry) && Number(entry) <= header.length ? [Number(entry) - 1] : [];
  });
}

export function isColumnNumber(entry: string): boolean {
  return /^[1-9]\d*$/.test(entry);
}

function listed(header: readonly string[]): string {
  return header.slice(0, 12).map(quote).join(", ") + (header.length > 12 ? ", …" : "") || "nothing";
}

/** A reading as `--columns` would say it. */
export function spell(header: readonly string[], { rowIs, item, parents }: Columns): string {
  const name = (index: number): string =>
    indicesOf(header, [header[index]]).length > 1 || /^$|[,:"$`\\]/.test(header[index])
      ? String(index + 1)
      : printable(header[index]);
  const text = rowIs === "edge" ? `${name(parents[0])},${name(item)}` : `${name(item)}:${parents.map(name)}`;
  return `--columns ${/^[\w,:]*$/.test(text) ? text : `"${text}"`}`;
}

function chosenColumns(header: readonly string[], choice: ColumnChoice, line: number): Columns {
  const [first, ...rest] = matchChoice(header, choice).map((found, index) => {
    if (found.length === 1) return found[0];
    const seen = found.length === 0 ? listed(header) : `${found.length}; give its number instead`;
    throw new InputError(`expected one column ${quote(choice.entries[index])}, found ${seen}`, { line });
  });
  return choice.isItem
    ? { rowIs: "item", item: first, parents: rest }
    : { rowIs: "edge", item: rest[0], parents: [first] };
}

/** The one reading of a header on `line`, or an error that says how to choose. */
export function chooseColumns(
  header: readonly string[],
  choice: ColumnChoice | undefined,
  line: number,
): Columns {
  if (choice) return chosenColumns(header, choice, line);
  const found = readings(header).flatMap((reading) => [...withPartner(header, reading), reading]);
  if (found.length === 1) return found[0];
  const message =
    found.length > 1
      ? `the columns are ambiguous: give ${[...new Set(found.map((reading) => spell(header, reading)))].join(" or ")}`
      : `expected columns such as from,to or id,father,mother or id,depends_on, found ${listed(header)}; ` +
        "give --columns before,after or --columns id:parent,… with headings, or with numbers if there are none, or --from pairs if these are pairs";
  throw new InputError(message, { line });
}
