import { counted, quote } from "../../base/quote.js";
import type { Wording } from "../../text/fault.js";

export type SchemaFault =
  | { readonly kind: "columns-option"; readonly text: string }
  | { readonly kind: "column-missing"; readonly name: string; readonly headings: readonly string[] }
  | { readonly kind: "column-repeated"; readonly name: string; readonly count: number }
  /** `headings` is empty where there is no header. */
  | { readonly kind: "columns-unknown"; readonly headings: readonly string[] }
  | { readonly kind: "columns-ambiguous"; readonly headings: readonly string[] }
  | { readonly kind: "header-or-row"; readonly text: string }
  | { readonly kind: "row-above-header"; readonly text: string; readonly headerLine: number }
  | { readonly kind: "edge-direction"; readonly text: string }
  | { readonly kind: "row-numbers"; readonly heading: string }
  | { readonly kind: "one-name-or-several"; readonly text: string }
  | { readonly kind: "choice-of-parents"; readonly text: string }
  | { readonly kind: "id-or-comment"; readonly id: string }
  | { readonly kind: "nearly-an-id"; readonly name: string; readonly id: string }
  | { readonly kind: "sire-and-dam"; readonly name: string }
  | { readonly kind: "ids-alike"; readonly first: string; readonly second: string }
  | { readonly kind: "name-or-nobody"; readonly name: string }
  | { readonly kind: "not-a-name"; readonly heading: string }
  | { readonly kind: "table-empty" };

export function listHeadings(headings: readonly string[]): string {
  return headings.slice(0, 12).map(quote).join(", ") + (headings.length > 12 ? ", …" : "") || "nothing";
}

export const SCHEMA_WORDING: Wording<SchemaFault> = {
  "columns-option": ({ text }) =>
    `expected --columns before,after or id:parent,… with different columns, found ${quote(text)}`,
  "column-missing": ({ name, headings }) =>
    `expected one column ${quote(name)}, found ${listHeadings(headings)}`,
  "column-repeated": ({ name, count }) =>
    `expected one column ${quote(name)}, found ${counted(count, "column")}; give its number instead`,
  "columns-unknown": ({ headings }) =>
    `expected columns such as from,to or id,father,mother or id,depends_on, found ${headings.length > 0 ? listHeadings(headings) : "no headings"}; name them as before,after or id:parent,… in --columns`,
  "columns-ambiguous": ({ headings }) =>
    `the columns ${listHeadings(headings)} can be read in more than one way`,
  "header-or-row": ({ text }) => `${quote(text)} may be a header, a title or a row`,
  "row-above-header": ({ text, headerLine }) =>
    `${quote(text)} looks like a row, but stands above the header on line ${headerLine}; move the header to the top, or leave out what is above it`,
  "edge-direction": ({ text }) => `an edge of the type ${quote(text)} may not put its start first`,
  "row-numbers": ({ heading }) => `the numbers under ${quote(heading)} are no ids, and may count the rows`,
  "one-name-or-several": ({ text }) =>
    `${quote(text)} is no id, but holds one, so it may be one name or several`,
  "choice-of-parents": ({ text }) =>
    `${quote(text)} offers a choice, which a graph cannot hold; take all of each choice, or the first`,
  "id-or-comment": ({ id }) =>
    `${quote(id)} may be an id or begin a comment; put a space after the # of a comment`,
  "nearly-an-id": ({ name, id }) => `${quote(name)} is no id, but may mean the row ${quote(id)}`,
  "sire-and-dam": ({ name }) =>
    `${quote(name)} has no row and is both a father and a mother, so it may be a code for an unknown parent`,
  "ids-alike": ({ first, second }) =>
    `the items ${quote(first)} and ${quote(second)} differ only in letter case, blanks or zeros`,
  "name-or-nobody": ({ name }) => `${quote(name)} may be an item or a code for nobody`,
  "not-a-name": ({ heading }) => `expected names under ${quote(heading)}, found another kind of value`,
  "table-empty": () => "expected a table, found no rows",
};
