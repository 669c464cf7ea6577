import { counted, quote } from "../../base/quote.js";
import { type Tallied, tallied } from "../../model/tally.js";
import type { Wording } from "../../text/fault.js";

type Counted<Kind> = Tallied & { readonly kind: Kind };

export type RowFault =
  | { readonly kind: "row-width"; readonly expected: number; readonly found: number }
  | { readonly kind: "quote-unclosed" }
  | { readonly kind: "second-table"; readonly text: string }
  | { readonly kind: "id-missing"; readonly heading: string }
  | { readonly kind: "end-missing"; readonly key: string }
  | { readonly kind: "id-damaged"; readonly id: string }
  | { readonly kind: "ids-by-family"; readonly id: string }
  | { readonly kind: "row-of-unknown"; readonly id: string }
  /** `near` is the id of a row that is spelt nearly as the example is. */
  | (Counted<"parents-without-row"> & { readonly near?: string })
  | Counted<"rows-without-id">
  | Counted<"rows-repeating-id">
  | Counted<"links-overlapping">;

export const ROW_WORDING: Wording<RowFault> = {
  "row-width": ({ expected, found }) =>
    `expected ${counted(expected, "cell")}, found ${found}${found > expected ? "; put quotes around a cell that holds the separator" : ""}`,
  "quote-unclosed": () => "expected a quoted cell to end with its quote, found none there",
  "second-table": ({ text }) =>
    `expected one table, found a second under the header ${quote(text)}; save each in a file of its own`,
  "id-missing": ({ heading }) => `expected an id in the column ${quote(heading)}, found none`,
  "end-missing": ({ key }) => `expected the key ${quote(key)}, found an object without it`,
  "id-damaged": ({ id }) =>
    `expected an id, found ${quote(id)}, which a spreadsheet writes in place of one; restore it, and store ids as text`,
  "ids-by-family": ({ id }) =>
    `${quote(id)} is an id in more than one family, so each item is named family:id`,
  "row-of-unknown": ({ id }) =>
    `this row has the id ${quote(id)}, which is the table's code for an unknown parent`,
  "parents-without-row": (fault) =>
    tallied("parent has no row", "parents have no row")(fault) +
    (fault.near ? `; did you mean ${quote(fault.near)}?` : ""),
  "rows-without-id": tallied("row has no id and is skipped", "rows have no id and are skipped"),
  "rows-repeating-id": (fault) =>
    `${tallied("row repeats an id", "rows repeat an id")(fault)}; rows with one id are one item, and \`ordino graph lint\` shows those that disagree`,
  "links-overlapping": tallied(
    "link is not finish-to-start, so its tasks may overlap",
    "links are not finish-to-start, so their tasks may overlap",
  ),
};
