import { identity } from "../../../base/identity.js";
import { IntList } from "../../../base/int-list.js";
import { type Adjacency, buildAdjacency } from "../../../graph/indexed/adjacency.js";

/** What a line says of a person's place in a family. Bits, since several lines speak of one member. */
export const Tie = {
  husband: 1,
  wife: 2,
  /** From the person's side, by `FAMS`. */
  partner: 4,
  /** From the family's side, by `CHIL`. */
  listedChild: 8,
  /** From the person's side, by `FAMC`. */
  child: 16,
  disproven: 32,
  notBornToHusband: 64,
  notBornToWife: 128,
  /** By the `FAMC` under a birth or a christening. */
  bornInto: 256,
  /** By the `FAMC` under an adoption. */
  adoptedInto: 512,
} as const;

const AS_PARENT = Tie.husband | Tie.wife | Tie.partner;
/** Each of these makes a person the child of both partners. */
export const CHILD_OF_BOTH = Tie.listedChild | Tie.child | Tie.bornInto;
const AS_CHILD = CHILD_OF_BOTH | Tie.adoptedInto | Tie.disproven;
export const NOT_BY_BIRTH = Tie.notBornToHusband | Tie.notBornToWife;

export interface Member {
  readonly person: number;
  /** The first line that makes them one. */
  readonly line: number;
  ties: number;
}

interface FamilyRecord {
  readonly family: number;
  readonly parents: readonly Member[];
  readonly children: readonly Member[];
}

/** The links between people and families, both by number, in 20 bytes each. */
export class Families {
  private readonly family = new IntList();
  private readonly person = new IntList();
  private readonly ties = new IntList();
  private readonly line = new IntList();
  private readonly lastLine = new IntList();
  private byFamily: Adjacency | undefined;

  /** Returns the link's number. */
  addLink(family: number, person: number, ties: number, line: number): number {
    this.family.push(family);
    this.person.push(person);
    this.ties.push(ties);
    this.line.push(line);
    this.lastLine.push(line);
    return this.ties.length - 1;
  }

  /** The lines under a link belong to it. */
  extend(link: number, lastLine: number): void {
    this.lastLine.values[link] = lastLine;
  }

  /** Takes ties off a link. */
  release(link: number, ties: number): void {
    this.ties.values[link] &= ~ties;
  }

  qualify(link: number, ties: number): void {
    this.ties.values[link] |= ties;
    // Another `FAMC` may still tie the child to this family, by adoption say.
    if (ties & Tie.disproven) this.release(link, Tie.child);
  }

  /** Each family with its distinct members, in the order of their first lines. O(links). */
  *all(familyCount: number): Generator<FamilyRecord> {
    this.byFamily = buildAdjacency(familyCount, this.family.view(), identity(this.family.length));
    for (let family = 0; family < familyCount; family++) {
      const links = this.linksOf(family);
      yield { family, parents: this.members(links, AS_PARENT), children: this.members(links, AS_CHILD) };
    }
  }

  /** After `all`: the lines of every link that gives a person this place in a family, rising. */
  linesOf(family: number, person: number, as: "parent" | "child"): number[] {
    const role = as === "parent" ? AS_PARENT : AS_CHILD;
    const lines: number[] = [];
    for (const link of this.linksOf(family)) {
      if (this.person.values[link] !== person || !(this.ties.values[link] & role)) continue;
      for (let line = this.line.values[link]; line <= this.lastLine.values[link]; line++) lines.push(line);
    }
    return lines;
  }

  private linksOf(family: number): Int32Array {
    const { start, targets } = this.byFamily as Adjacency;
    return targets.subarray(start[family], start[family + 1]);
  }

  private members(links: Int32Array, role: number): Member[] {
    const members = new Map<number, Member>();
    for (const link of links) {
      const person = this.person.values[link];
      if (this.ties.values[link] & role && !members.has(person)) {
        members.set(person, { person, line: this.line.values[link], ties: 0 });
      }
    }
    for (const link of links) {
      const member = members.get(this.person.values[link]);
      if (member) member.ties |= this.ties.values[link];
    }
    return [...members.values()];
  }
}
