import { quote } from "../../base/quote.js";
import { type Tallied, tallied } from "../../model/tally.js";
import type { Wording } from "../../text/fault.js";
import { listHeadings } from "../schema/faults.js";

export type ShapeFault =
  /** `keys` is empty where the document is a lone value. */
  | { readonly kind: "shape-unknown"; readonly keys: readonly string[] }
  | { readonly kind: "shape-without-columns" }
  | { readonly kind: "nested-needs"; readonly key: string }
  | { readonly kind: "id-in-two-lists"; readonly id: string; readonly keys: readonly string[] }
  | ({ readonly kind: "ends-without-node" } & Tallied);

export const SHAPE_WORDING: Wording<ShapeFault> = {
  "shape-unknown": ({ keys }) =>
    keys.length === 0
      ? "expected a graph, as a list or a map, found a lone value"
      : `expected a graph, found no edges or dependencies under ${listHeadings(keys)}; if objects hold them, name their keys as id:needs in --columns`,
  "shape-without-columns": () => "expected objects with those keys for --columns, found none",
  "nested-needs": ({ key }) =>
    `expected a list of names for ${quote(key)}, found them nested, as alternatives are; a graph holds no choice, so list only those that must come first`,
  "id-in-two-lists": ({ id, keys }) =>
    `expected one item ${quote(id)}, found one under each of ${listHeadings(keys)}; keep one of those lists, or make their ids differ`,
  "ends-without-node": tallied(
    "item of an edge is not among the nodes",
    "items of edges are not among the nodes",
  ),
};
