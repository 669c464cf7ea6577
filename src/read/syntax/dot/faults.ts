import { quote } from "../../../base/quote.js";
import type { Wording } from "../../../text/fault.js";

/** `sign` is what DOT wants next, such as `{`; without it, a name or a value. An empty `found` is the end. */
export type DotFault =
  | { kind: "dot-token"; sign?: string; found: string; mayNeedQuotes: boolean }
  | { kind: "dot-unclosed"; sign: string }
  | { kind: "dot-after-graph"; found: string }
  | { kind: "dot-blank"; code: string }
  | { kind: "dot-no-weight"; name: string; owner: string; keyword: "edge" | "node" }
  | { kind: "dot-undirected" };

export const DOT_FAULTS: Wording<DotFault> = {
  "dot-token": ({ sign, found, mayNeedQuotes }) =>
    `expected ${sign ? quote(sign) : "a name or a value"}, found ${found ? quote(found) : "the end of the file"}` +
    (mayNeedQuotes ? "; a name that is a keyword, or not a plain word or number, needs quotes" : ""),
  "dot-unclosed": ({ sign }) => `expected ${sign} to close what opens here, found none`,
  "dot-after-graph": ({ found }) => `expected the end after one graph, found ${quote(found)}`,
  "dot-blank": ({ code }) => `expected a plain space, found U+${code}, which DOT takes for part of a name`,
  "dot-no-weight": ({ name, owner, keyword }) =>
    `expected the attribute ${quote(name)} for ${quote(owner)}, found none; ` +
    `to give it a default, open the graph with a line such as ${keyword} [${quote(name)}=0]`,
  "dot-undirected": () => "expected a digraph, found a graph whose edges have no direction",
};
