import { InputError } from "../../../base/input-error.js";
import { quote } from "../../../base/quote.js";
import { GraphFile } from "../graph-file.js";

/** Level, optional id, tag, value. */
const LINE = /^\s*(\d+)\s+(?:@([^@]+)@\s+)?(\w+)(?:\s+(.*))?$/s;

/** GEDCOM 7's pointer to nobody. */
const NOBODY = "VOID";

interface Entry {
  readonly level: number;
  readonly id: string | undefined;
  readonly tag: string;
  readonly value: string;
  readonly line: number;
}

/** Each member's id, with the first line that makes them one. */
interface Family {
  readonly parents: Map<string, number>;
  readonly children: Map<string, number>;
}

/** A link is written on both sides, in the family and in the person. Either is enough. */
const LINKS: ReadonlyMap<string, keyof Family> = new Map([
  ["FAM HUSB", "parents"],
  ["FAM WIFE", "parents"],
  ["FAM CHIL", "children"],
  ["INDI FAMS", "parents"],
  ["INDI FAMC", "children"],
]);

/** The entries of levels 0 and 1. Programs leave raw line breaks in notes, so other lines are only noted. */
function* entries(text: string, file: GraphFile): Generator<Entry> {
  let isNoted = false;
  for (const [index, content] of text.split("\n").entries()) {
    const match = LINE.exec(content);
    const line = index + 1;
    if (match) {
      const [, level, id, tag, value = ""] = match;
      if (Number(level) < 2)
        yield { level: Number(level), id, tag: tag.toUpperCase(), value: value.trim(), line };
    } else if (!isNoted && /[^\s\p{Cc}]/u.test(content)) {
      isNoted = true;
      file.notes.push({
        line,
        message: `skipped ${quote(content)} and any other line without a level and a tag`,
      });
    }
  }
}

function pointerIn({ tag, value, line }: Entry): string {
  const pointer = value === "" ? NOBODY : /^@([^@]+)@/.exec(value)?.[1];
  if (!pointer)
    throw new InputError(`expected an id between @ signs after ${tag}, found ${quote(value)}`, { line });
  return pointer;
}

function addLink(families: Map<string, Family>, record: Entry, entry: Entry): void {
  const role = LINKS.get(`${record.tag} ${entry.tag}`);
  if (!role || record.id === undefined || pointerIn(entry) === NOBODY) return;
  const [familyId, person] =
    record.tag === "FAM" ? [record.id, pointerIn(entry)] : [pointerIn(entry), record.id];
  const family = families.get(familyId) ?? { parents: new Map(), children: new Map() };
  families.set(familyId, family);
  if (!family[role].has(person)) family[role].set(person, entry.line);
}

function addPerson({ id, line }: Entry, file: GraphFile): number {
  if (id === undefined)
    throw new InputError("expected an id between @ signs before INDI, found none", { line });
  if (file.names.find(id) !== undefined) {
    throw new InputError(`expected one record for ${quote(id)}, found a second`, { line });
  }
  return file.names.intern(id);
}

/** A member without a record, as in a branch cut from a larger tree, is an item too. */
function addFamilies(families: Iterable<Family>, file: GraphFile): void {
  const { names } = file;
  const recorded = names.count;
  for (const { parents, children } of families) {
    for (const [child, line] of children) {
      for (const parent of parents.keys()) file.addEdge(names.intern(parent), names.intern(child), line);
    }
  }
  if (names.count > recorded) {
    file.notes.push({ message: `a family names ${quote(names.text(recorded))}, who has no INDI record` });
  }
}

/** Reads a family tree, parents first. Ids lose their @ signs. The text's line ends are `\n`. */
export function readGedcom(text: string): GraphFile {
  const file = new GraphFile();
  const families = new Map<string, Family>();
  let record: Entry | undefined;
  let person = -1;
  for (const entry of entries(text, file)) {
    if (entry.level === 0) {
      record = entry;
      person = entry.tag === "INDI" ? addPerson(entry, file) : -1;
    } else if (entry.tag === "NAME" && person >= 0) {
      const name = entry.value.replace(/[/\s]+/g, " ").trim();
      if (name && !file.labels.has(person)) file.labels.set(person, name);
    } else if (record) {
      addLink(families, record, entry);
    }
  }
  if (!record) throw new InputError('expected GEDCOM records, from "0 HEAD" on, found none');
  if (record.tag !== "TRLR")
    file.notes.push({ message: 'the closing "0 TRLR" is missing, so the file may be cut short' });

  addFamilies(families.values(), file);
  return file;
}
