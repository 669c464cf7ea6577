// `JSON.parse` would reorder keys, round numbers, forget lines, and fill the heap with a large file's values.
import { printParseErrorCode, visit } from "jsonc-parser";
import { IntList } from "../../../base/int-list.js";
import { FaultError } from "../../../text/fault.js";
import { checkLimit } from "../../common/limit.js";
import { MAX_TOKENS } from "./count-tokens.js";
import { type ExpectedSyntax, JSON_FAULTS, SYNTAX } from "./faults.js";
import type { Value } from "./value.js";

/** The parser recurses, and no graph needs more. */
const DEEPEST = 200;

const KINDS: Readonly<Record<string, Value["kind"]>> = {
  '"': "string",
  "[": "list",
  "{": "object",
  t: "word",
  f: "word",
  n: "word",
};

/**
 * The file's keys and values in order, three numbers each: the offset in the text, the line, and the end. That of
 * a list or an object is the index of the first token after it.
 */
const TOKEN = 3;
const LINE = 1;
const END = 2;

interface Tokens {
  readonly text: string;
  readonly numbers: Int32Array;
}

function textOf({ text, numbers }: Tokens, token: number): string {
  const [start, end] = [numbers[token], numbers[token + END]];
  if (text[start] !== '"') return text.slice(start, end);
  const inner = text.slice(start + 1, end - 1);
  if (!inner.includes("\\")) return inner;
  const unescaped: string = JSON.parse(text.slice(start, end));
  // UTF-8 has no bytes for half a surrogate pair, so all such names would become one.
  if (!/\p{Cs}/u.test(unescaped)) return unescaped;
  throw new FaultError(JSON_FAULTS, { kind: "json-surrogate" }, { line: numbers[token + LINE] });
}

/** A view of one token, made when it is visited. */
class JsonValue implements Value {
  readonly kind: Value["kind"];
  readonly line: number;

  constructor(
    private readonly tokens: Tokens,
    private readonly token: number,
    private readonly hasKey: boolean,
  ) {
    this.kind = KINDS[tokens.text[tokens.numbers[token]]] ?? "number";
    this.line = tokens.numbers[token + LINE];
  }

  get key(): string {
    return this.hasKey ? textOf(this.tokens, this.token - TOKEN) : "";
  }

  get text(): string {
    return this.holdsMembers ? "" : textOf(this.tokens, this.token);
  }

  members(): Generator<Value> {
    return valuesIn(this.tokens, this.token + TOKEN, this.next, this.kind === "object");
  }

  private get holdsMembers(): boolean {
    return this.kind === "list" || this.kind === "object";
  }

  /** The first token after it. */
  get next(): number {
    return this.holdsMembers ? this.tokens.numbers[this.token + END] : this.token + TOKEN;
  }
}

function* valuesIn(tokens: Tokens, start: number, end: number, areKeyed: boolean): Generator<Value> {
  for (let at = start; at < end; ) {
    const value = new JsonValue(tokens, areKeyed ? at + TOKEN : at, areKeyed);
    at = value.next;
    yield value;
  }
}

/** Adds the tokens of the one value in `text`, which lies in its file at `start`, after `linesAbove` lines. */
function tokenize(numbers: IntList, text: string, start = 0, linesAbove = 0): void {
  const open: number[] = [];
  const add = (offset: number, length: number, line: number): void => {
    checkLimit(numbers.length / TOKEN + 1, MAX_TOKENS, "json-tokens", linesAbove + line + 1);
    numbers.push(start + offset);
    numbers.push(linesAbove + line + 1);
    numbers.push(start + offset + length);
  };
  const begin = (offset: number, length: number, line: number): void => {
    checkLimit(open.push(numbers.length), DEEPEST, "json-depth", linesAbove + line + 1);
    add(offset, length, line);
  };
  const end = (): void => {
    numbers.values[(open.pop() ?? 0) + END] = numbers.length;
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (_key, offset, length, line) => add(offset, length, line),
      onLiteralValue: (_value, offset, length, line) => add(offset, length, line),
      onError: (code, offset, length, line, column) => {
        const name = printParseErrorCode(code);
        const expected = name in SYNTAX ? (name as ExpectedSyntax) : "other";
        const token = text.slice(offset, offset + length);
        const place = { line: linesAbove + line + 1, column: column + 1 };
        throw new FaultError(JSON_FAULTS, { kind: "json-syntax", expected, token }, place);
      },
    },
    { allowTrailingComma: true },
  );
}

/** Reads JSON, with comments and trailing commas allowed. 12 bytes a key or value, outside the heap. */
export function parseJson(text: string): Value {
  const numbers = new IntList();
  tokenize(numbers, text);
  return new JsonValue({ text, numbers: numbers.view() }, 0, false);
}

/** Reads JSON Lines as a list of its values. Blank lines and comments are skipped. */
export function parseJsonLines(text: string): Value {
  const numbers = new IntList();
  let linesAbove = 0;
  // Joined files have a byte order mark in the middle.
  for (const { 1: mark, 2: line, index } of text.matchAll(/(\ufeff?)([^\r\n]*)(?:\r\n?|\n)?/g)) {
    if (!/^\s*($|\/\/|#)/.test(line)) tokenize(numbers, line, index + mark.length, linesAbove);
    linesAbove++;
  }
  const tokens = { text, numbers: numbers.view() };
  const members = (): Generator<Value> => valuesIn(tokens, 0, numbers.length, false);
  return { kind: "list", key: "", line: 1, text: "", members };
}
