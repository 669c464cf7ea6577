// What a pedigree's checks find, in Ukrainian.
import type {
  Doubt,
  Parentage,
  PedigreeMistake,
  PedigreeNote,
  Person,
  RoleName,
} from "../../../analysis/pedigree/faults.js";
import { quote } from "../../../base/quote.js";
import type { Wording } from "../../../text/fault.js";
import { ukrainian } from "../../../text/grammar.js";
import { quoted, tallied } from "./phrases-uk.js";

const { counted } = ukrainian;

const ROLES: Record<RoleName, string> = {
  father: "батько",
  sire: "батько",
  mother: "мати",
  dam: "мати",
  parent: "батько чи мати",
};
const SEXES = { male: "чоловічу", female: "жіночу" };
const NO_MISTAKE = "це не помилка, якщо стать не вказано";
const FACTS = { ...ROLES, sex: "стать", born: "дата народження" };

function named({ id, name }: Person): string {
  return name ? `${quoted(id)} (${quote(name).slice(1, -1)})` : quoted(id);
}

function onLine(line: number): string {
  return line > 0 ? ` (рядок ${line})` : "";
}

function children(count: number): string {
  return counted(count, "дитини", "дітей", "дітей");
}

function parentOf({ role, child }: Parentage, others = 0): string {
  return `${ROLES[role]} дитини ${named(child)}${others > 0 ? ` і ще ${children(others)}` : ""}`;
}

function notYounger(fault: Parentage & { parentBorn: string; childBorn: string }): string {
  const elder = `${ROLES[fault.role]} ${named(fault.parent)}, нар. ${quoted(fault.parentBorn)}`;
  return `дитина ${named(fault.child)}, нар. ${quoted(fault.childBorn)}, не молодша, ніж ${elder}`;
}

export const DOUBTS: Wording<Doubt> = {
  "doubt-dates": notYounger,
  "doubt-era": ({ parent, child, role, parentFrom, childBy }) =>
    `за їхніми датами чи датами родичів різниця у віці замала: ${ROLES[role]} ${named(parent)} — нар. не раніше ${parentFrom} р., а дитина ${named(child)} — не пізніше ${childBy} р.`,
  "doubt-sex": (doubt) => `${named(doubt.parent)} — ${parentOf(doubt)}, але має ${SEXES[doubt.sex]} стать`,
  "doubt-role": (doubt) =>
    `${named(doubt.parent)} — ${parentOf(doubt)}, але ${ROLES[doubt.usualRole]} ще ${children(doubt.children)}`,
  "doubt-second-parent": ({ child, role, other }) =>
    `у дитини ${named(child)} є ще ${ROLES[role]} ${named(other)}`,
};

export const PEDIGREE_MISTAKES: Wording<PedigreeMistake> = {
  "own-parent": ({ person }) => `${named(person)} значиться серед власних батьків`,
  "own-ancestor": ({ person, steps, generations }) => {
    const told = steps.map(
      ({ parent, line, family }) => named(parent) + (family ? ` (сім’я ${quoted(family)})` : onLine(line)),
    );
    if (generations > steps.length)
      told.push(`і так далі, усього ${counted(generations, "покоління", "покоління", "поколінь")}`);
    return `${named(person)} — власний предок; угору від дітей до батьків: ${told.join(", ")}`;
  },
  "sex-against-role": (fault) =>
    `${named(fault.parent)} — ${parentOf(fault, fault.others)}, але має ${SEXES[fault.sex]} стать${onLine(fault.sexLine)}`,
  "in-both-roles": (fault) =>
    `${named(fault.parent)} — ${parentOf(fault, fault.others)}, але також ${parentOf(fault.usual)}${onLine(fault.usualLine)}`,
  "not-younger": (fault) => notYounger(fault) + onLine(fault.parentLine),
  "parent-not-listed": (fault) =>
    `${named(fault.parent)} — ${parentOf(fault)}, але не має власного ${fault.isGedcom ? "запису" : "рядка"}`,
  "child-not-listed": ({ child, parent }) =>
    `дитина ${named(child)} не має власного запису; її батько чи мати — ${named(parent)}`,
  "rows-differ": ({ person, differences, isGedcom }) => {
    const told = differences.map(
      ({ of, here, there, line }) => `${FACTS[of]} — ${named(here)}, але ${named(there)}${onLine(line)}`,
    );
    return `${named(person)} має суперечливі ${isGedcom ? "записи" : "рядки"}: ${told.join("; ")}`;
  },
  "recorded-twice": ({ person, firstLine }) => `${named(person)} уже має запис${onLine(firstLine)}`,
};

export const PEDIGREE_NOTES: Wording<PedigreeNote> = {
  "unread-births": tallied("дату", "дати", "дат", "народження не розпізнано й не перевірено"),
  "unread-sexes": tallied("позначення", "позначення", "позначень", "статі не розпізнано й не перевірено"),
  "born-with-parent": (note) =>
    `${tallied("нащадок має", "нащадки мають", "нащадків мають", "ту саму дату народження, що й хтось із батьків")(note)}; рослини можуть дати потомство за рік, тож ${NO_MISTAKE}`,
  selfing: (note) =>
    `${tallied("особину", "особини", "особин", "записано і батьком, і матір’ю")(note)}; у рослин так буває, тож ${NO_MISTAKE}`,
  "free-roles": (note) =>
    `${tallied("особу", "особи", "осіб", "записано як HUSB або WIFE всупереч статі")(note)}; GEDCOM 7 це дозволяє`,
  "rows-agree": tallied("рядок повторює", "рядки повторюють", "рядків повторюють", "id без суперечностей"),
  "sex-codes": ({ male, female }) =>
    `судячи з більшості батьків, ${male} означає чоловічу стать, а ${female} — жіночу`,
  "open-sex-codes": ({ codes }) =>
    `стать не перевірено: не видно, котре з позначень ${codes.join(" і ")} означає чоловічу`,
  "no-sex-column": () => "стать не перевірено: немає заповненого стовпця на зразок «стать» чи «sex»",
  "no-birth-column": () =>
    "вік не перевірено: немає заповненого стовпця на зразок «дата народження» чи «born»",
  "only-cycles": () => "перевірено лише цикли: у файлі немає окремого рядка чи запису для кожної особи",
};
