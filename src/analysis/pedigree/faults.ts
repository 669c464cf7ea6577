// What a pedigree's checks find, as data that each language words.
import { counted, quote } from "../../base/quote.js";
import { type Tallied, tallied } from "../../model/tally.js";
import type { Wording } from "../../text/fault.js";

export interface Person {
  readonly id: string;
  readonly name?: string;
}

export type RoleName = "father" | "mother" | "sire" | "dam" | "parent";

/** One link of parent and child. */
export interface Parentage {
  readonly parent: Person;
  readonly child: Person;
  readonly role: RoleName;
}

/** What a file holds against a link. */
export type Doubt = Parentage &
  (
    | { kind: "doubt-dates"; parentBorn: string; childBorn: string }
    | { kind: "doubt-era"; parentFrom: number; childBy: number }
    | { kind: "doubt-sex"; sex: "male" | "female" }
    | { kind: "doubt-role"; usualRole: RoleName; children: number }
    | { kind: "doubt-second-parent"; other: Person }
  );

/** What a row gives, and what the earlier row on `line` gives. */
export interface Difference {
  readonly of: "sex" | "born" | RoleName;
  /** A sex or a date stands as the id of a person with no name. */
  readonly here: Person;
  readonly there: Person;
  readonly line: number;
}

/** A link to a parent. In GEDCOM its family is named, since the child's line holds the other parent too. */
interface Step {
  readonly parent: Person;
  readonly line: number;
  readonly family?: string;
}

/** A line is 0 where it is unknown. `others` counts the further children that the parent has in that role. */
export type PedigreeMistake =
  | { kind: "own-parent"; person: Person }
  | { kind: "own-ancestor"; person: Person; steps: Step[]; generations: number }
  | (Parentage & { kind: "sex-against-role"; others: number; sex: "male" | "female"; sexLine: number })
  | (Parentage & { kind: "in-both-roles"; others: number; usual: Parentage; usualLine: number })
  | (Parentage & { kind: "not-younger"; parentBorn: string; childBorn: string; parentLine: number })
  | (Parentage & { kind: "parent-not-listed"; isGedcom: boolean })
  | (Parentage & { kind: "child-not-listed" })
  | { kind: "rows-differ"; person: Person; differences: Difference[]; isGedcom: boolean }
  | { kind: "recorded-twice"; person: Person; firstLine: number };

export type PedigreeNote =
  | (Tallied & { kind: "unread-births" })
  | (Tallied & { kind: "unread-sexes" })
  | (Tallied & { kind: "born-with-parent" })
  | (Tallied & { kind: "selfing" })
  | (Tallied & { kind: "free-roles" })
  | (Tallied & { kind: "rows-agree" })
  | { kind: "sex-codes"; male: string; female: string }
  | { kind: "open-sex-codes"; codes: readonly string[] }
  | { kind: "no-sex-column" }
  | { kind: "no-birth-column" }
  | { kind: "only-cycles" };

/** An individual's id, with its name if it has one. */
export function named({ id, name }: Person): string {
  return name ? `${quote(id)} (${quote(name).slice(1, -1)})` : quote(id);
}

function onLine(line: number): string {
  return line > 0 ? ` on line ${line}` : "";
}

/** Such as `the sire of "C" and 2 others`. */
function parentOf({ role, child }: Parentage, others = 0): string {
  return `the ${role} of ${named(child)}${others > 0 ? ` and ${counted(others, "other")}` : ""}`;
}

function notYounger(fault: Parentage & { parentBorn: string; childBorn: string }): string {
  const elder = `${fault.role} ${named(fault.parent)}, born ${quote(fault.parentBorn)}`;
  return `${named(fault.child)}, born ${quote(fault.childBorn)}, is not younger than ${elder}`;
}

export const DOUBTS: Wording<Doubt> = {
  "doubt-dates": notYounger,
  "doubt-era": ({ parent, child, role, parentFrom, childBy }) =>
    `${role} ${named(parent)} seems too young for ${named(child)}: their own or their relatives' dates put the one's birth in ${parentFrom} or later, and the other's by ${childBy}`,
  "doubt-sex": (doubt) => `${named(doubt.parent)} is ${parentOf(doubt)}, but is ${doubt.sex}`,
  "doubt-role": (doubt) =>
    `${named(doubt.parent)} is ${parentOf(doubt)}, but the ${doubt.usualRole} of ${counted(doubt.children, "other")}`,
  "doubt-second-parent": ({ child, role, other }) => `${named(child)} has another ${role}, ${named(other)}`,
};

export const PEDIGREE_MISTAKES: Wording<PedigreeMistake> = {
  "own-parent": ({ person }) => `${named(person)} is their own parent`,
  "own-ancestor": ({ person, steps, generations }) => {
    const told = steps.map(
      ({ parent, line, family }) =>
        `child of ${named(parent)}${family ? ` in family ${quote(family)}` : onLine(line)}`,
    );
    if (generations > steps.length) told.push(`and so on for ${counted(generations, "generation")}`);
    return `${named(person)} is their own ancestor: ${told.join(", ")}`;
  },
  "sex-against-role": (fault) =>
    `${named(fault.parent)} is ${parentOf(fault, fault.others)}, but is ${fault.sex}${onLine(fault.sexLine)}`,
  "in-both-roles": (fault) =>
    `${named(fault.parent)} is ${parentOf(fault, fault.others)}, but also ${parentOf(fault.usual)}${onLine(fault.usualLine)}`,
  "not-younger": (fault) => notYounger(fault) + onLine(fault.parentLine),
  "parent-not-listed": (fault) =>
    `${named(fault.parent)} is ${parentOf(fault)}, but has no ${fault.isGedcom ? "record" : "row"}`,
  "child-not-listed": ({ child, parent }) =>
    `${named(child)} is a child of ${named(parent)}, but has no record`,
  "rows-differ": ({ person, differences, isGedcom }) => {
    const told = differences.map(
      ({ of, here, there, line }) => `${of} ${named(here)}, but ${named(there)}${onLine(line)}`,
    );
    return `${named(person)} has conflicting ${isGedcom ? "records" : "rows"}: ${told.join("; ")}`;
  },
  "recorded-twice": ({ person, firstLine }) =>
    `${named(person)} has a second record; the first is${onLine(firstLine)}`,
};

export const PEDIGREE_NOTES: Wording<PedigreeNote> = {
  "unread-births": tallied(
    "date of birth is not understood, and not checked",
    "dates of birth are not understood, and not checked",
  ),
  "unread-sexes": tallied(
    "sex is not understood, and not checked",
    "sexes are not understood, and not checked",
  ),
  "born-with-parent": (note) =>
    `${tallied("offspring has the same date of birth as a parent", "offspring have the same date of birth as a parent")(note)}; plants can breed within a year, so that is no problem without a sex`,
  selfing: (note) =>
    `${tallied("individual is both sire and dam", "individuals are both sire and dam")(note)}; plants can be, so that is no problem without a sex`,
  "free-roles": (note) =>
    `${tallied("HUSB is female or WIFE male", "HUSBs are female or WIFEs male")(note)}; GEDCOM 7 allows that`,
  "rows-agree": tallied("row repeats an id, with no conflict", "rows repeat an id, with no conflict"),
  "sex-codes": ({ male, female }) =>
    `sex ${male} is taken for male and ${female} for female, as most parents have them`,
  "open-sex-codes": ({ codes }) =>
    `the sexes ${codes.join(" and ")} are not checked, since nothing shows which is male`,
  "no-sex-column": () => 'no sex is checked, since no column that is headed like "sex" gives one',
  "no-birth-column": () => 'no age is checked, since no column that is headed like "born" gives a birth',
  "only-cycles": () => "only cycles are checked, since the file has no row or record for each individual",
};
