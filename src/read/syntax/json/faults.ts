import { counted, quote } from "../../../base/quote.js";
import type { Wording } from "../../../text/fault.js";

/** By the names of jsonc-parser's errors. */
export const SYNTAX = {
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "}",
  CloseBracketExpected: "]",
  EndOfFileExpected: "the end after one JSON value",
  UnexpectedEndOfString: "a string that ends on its line",
  InvalidEscapeCharacter: "a JSON escape after each backslash",
  other: "JSON",
};

const VALUES = {
  name: "a name, as a string or a number",
  names: "a list of names",
  pair: "an edge as [before, after]",
  edge: "an edge as [before, after] or as an object",
  nodes: "a list of nodes",
  directed: '"directed": true',
  baseline: "a baseline, as --save-baseline writes it",
};

export type ExpectedSyntax = keyof typeof SYNTAX;
export type ExpectedValue = keyof typeof VALUES;

export type FoundValue =
  { kind: "name" | "word"; text: string } | { kind: "list"; length: number } | { kind: "object" };

/** An empty `token` is the end of the text. */
export type JsonFault =
  | { kind: "json-syntax"; expected: ExpectedSyntax; token: string }
  | { kind: "json-surrogate" }
  | { kind: "json-value"; expected: ExpectedValue; found: FoundValue };

function described(found: FoundValue): string {
  if (found.kind === "list") return `a list of ${counted(found.length, "value")}`;
  return found.kind === "object" ? "an object" : found.kind === "name" ? quote(found.text) : found.text;
}

export const JSON_FAULTS: Wording<JsonFault> = {
  "json-syntax": ({ expected, token }) =>
    `expected ${SYNTAX[expected]}, found ${token ? quote(token) : "the end"}`,
  "json-surrogate": () => "expected text, found half of a surrogate pair",
  "json-value": ({ expected, found }) => `expected ${VALUES[expected]}, found ${described(found)}`,
};
