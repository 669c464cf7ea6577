// JSON as the file has it: `JSON.parse` would reorder keys, round numbers and forget lines.
import { printParseErrorCode, visit } from "jsonc-parser";
import { InputError } from "../../../base/input-error.js";
import { quote } from "../../../base/quote.js";

/** The parser recurses, and no graph needs more. */
const DEEPEST = 200;

/** `key` is the value's key in the object that holds it. A name is a string, or a number as it is written. */
export type JsonValue = { readonly key: string; readonly line: number } & (
  | { readonly kind: "name" | "word"; readonly text: string }
  | { readonly kind: "list" | "object"; readonly members: JsonValue[] }
);

export type JsonContainer = Extract<JsonValue, { members: unknown }>;

const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a key in double quotes",
  ValueExpected: "a value",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "}",
  CloseBracketExpected: "]",
  EndOfFileExpected: "the end after one JSON value",
  UnexpectedEndOfString: "a string that ends on its line",
  InvalidEscapeCharacter: "a JSON escape after each backslash",
};

/**
 * Reads JSON, with comments and trailing commas allowed. `take` sees each member of a list at the top as
 * soon as it is complete; those for which it returns true are not kept.
 */
export function parseJson(text: string, take: (member: JsonValue) => boolean): JsonValue {
  const top: JsonContainer = { kind: "list", key: "", line: 1, members: [] };
  const open = [top];
  let key = "";
  const add = (value: JsonValue): void => {
    const holder = open[open.length - 1];
    if (open.length !== 2 || holder.kind !== "list" || !take(value)) holder.members.push(value);
  };
  const begin = (kind: "list" | "object", line: number): void => {
    if (open.length > DEEPEST)
      throw new InputError(`expected at most ${DEEPEST} levels of nesting, found more`, { line });
    open.push({ kind, key, line, members: [] });
  };
  const end = (): void => add(open.pop() ?? top);
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin("object", line + 1),
      onArrayBegin: (_offset, _length, line) => begin("list", line + 1),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (property) => {
        key = property;
      },
      onLiteralValue: (value, offset, length, line) => {
        const kind = typeof value === "string" || typeof value === "number" ? "name" : "word";
        add({
          kind,
          key,
          line: line + 1,
          text: typeof value === "string" ? value : text.slice(offset, offset + length),
        });
      },
      onError: (code, offset, length, line, column) => {
        const found = length > 0 ? quote(text.slice(offset, offset + length)) : "the end";
        const expected = EXPECTED[printParseErrorCode(code)] ?? "JSON";
        throw new InputError(`expected ${expected}, found ${found}`, { line: line + 1, column: column + 1 });
      },
    },
    { allowTrailingComma: true },
  );
  return top.members[0];
}
