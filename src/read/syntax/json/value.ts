import { FaultError } from "../../../text/fault.js";
import { type ExpectedValue, type FoundValue, JSON_FAULTS } from "./faults.js";

/** A value of JSON, or of a syntax with the same shapes, as the file has it: keys in order, numbers as written. */
export interface Value {
  /** A word is `true`, `false` or `null`. */
  readonly kind: "string" | "number" | "word" | "list" | "object";
  /** Its key in the object that holds it, or else empty. */
  readonly key: string;
  readonly line: number;
  /** Empty for a list or an object. */
  readonly text: string;
  /** Its tag in YAML, such as `!reset`. */
  readonly tag?: string;
  /** What a list or an object holds; nothing for the others. */
  members(): Iterable<Value>;
}

/** The first member of an object with this key. O(members). */
export function memberOf(object: Value | undefined, key: string): Value | undefined {
  if (object?.kind !== "object") return undefined;
  for (const member of object.members()) if (member.key === key) return member;
  return undefined;
}

export function firstMember(value: Value | undefined): Value | undefined {
  const [first] = value?.members() ?? [];
  return first;
}

export function isName({ kind }: Value): boolean {
  return kind === "string" || kind === "number";
}

export function isNull({ kind, text }: Value): boolean {
  return kind === "word" && text === "null";
}

function describeValue(value: Value): FoundValue {
  if (value.kind === "object") return { kind: "object" };
  if (value.kind !== "list") return { kind: isName(value) ? "name" : "word", text: value.text };
  let length = 0;
  for (const _ of value.members()) length++;
  return { kind: "list", length };
}

export function unexpected(expected: ExpectedValue, value: Value): FaultError {
  const found = describeValue(value);
  return new FaultError(JSON_FAULTS, { kind: "json-value", expected, found }, { line: value.line });
}

/** The text of a value that must be a name. */
export function nameOf(value: Value): string {
  if (!isName(value) || value.text === "") throw unexpected("name", value);
  return value.text;
}
