import { quote } from "../../../base/quote.js";
import { type Tallied, tallied } from "../../../model/tally.js";
import type { Wording } from "../../../text/fault.js";

export type GedcomFault =
  | { kind: "gedcom-no-head" | "gedcom-no-trailer" }
  | { kind: "gedcom-not-its-charset"; charset: string }
  | { kind: "gedcom-broken-line"; text: string }
  | { kind: "gedcom-pointer"; tag: string; text: string }
  | { kind: "gedcom-second-record"; id: string; firstLine: number }
  | ({ kind: "gedcom-no-id" | "gedcom-disproven" | "gedcom-no-person" | "gedcom-no-family" } & Tallied);

export const GEDCOM_FAULTS: Wording<GedcomFault> = {
  "gedcom-no-head": () => 'expected GEDCOM to open with "0 HEAD", found no such line',
  "gedcom-no-trailer": () =>
    'expected "0 TRLR" at the end, found the file cut short; export it again, or add that line if it is whole',
  "gedcom-not-its-charset": ({ charset }) =>
    `the header names the encoding ${quote(charset)}, but the bytes look like UTF-8; give --encoding utf-8, or the right one`,
  "gedcom-broken-line": ({ text }) =>
    `expected a record such as "0 @I1@ INDI" or a link such as "1 CHIL @I1@", found ${quote(text)}`,
  "gedcom-pointer": ({ tag, text }) => `expected an id between @ signs after ${tag}, found ${quote(text)}`,
  "gedcom-second-record": ({ id, firstLine }) =>
    `expected one record for ${quote(id)}, found a second; the first is on line ${firstLine}`,
  "gedcom-no-id": tallied(
    "person has no id, and is named by line",
    "people have no id, and are named by line",
  ),
  "gedcom-disproven": tallied(
    "child's link to a family is marked as disproven, and left out",
    "children's links to a family are marked as disproven, and left out",
  ),
  "gedcom-no-person": tallied(
    "member of a family has no INDI record",
    "members of families have no INDI record",
  ),
  "gedcom-no-family": tallied("family has no FAM record", "families have no FAM record"),
};
