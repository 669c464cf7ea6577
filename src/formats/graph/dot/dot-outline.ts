// What Graphviz does not tell about a DOT text: where its graph ends, and on which lines its edges stand.
import { InputError } from "../../../base/input-error.js";
import { formatThousands, quote } from "../../../base/quote.js";

const TOKEN = /\/\*[\s\S]*?\*\/|\/\/.*|#.*|"[^"\\]*(?:\\[\s\S][^"\\]*)*"|->|-?[\w.\u0080-\uffff]+|\S/g;

/** Graphviz runs in a 32-bit memory, and takes gigabytes for this many. */
const MOST_EDGES = 1_000_000;

interface Token {
  readonly text: string;
  readonly offset: number;
  readonly line: number;
}

export interface Outline {
  /** The offset of the brace that closes the graph, if there is one. */
  readonly end: number | undefined;
  /** The offsets of the quoted strings that begin with `%`. */
  readonly percents: readonly number[];
  /** The line of each plain `a -> b`, by `edgeKey`. Edges to and from subgraphs are not here. */
  readonly lines: ReadonlyMap<string, number>;
}

export function edgeKey(before: string, after: string): string {
  return `${before}\0${after}`;
}

/** The offset after the `>` that matches the `<` at `start`. */
function endOfHtml(text: string, start: number): number {
  let offset = start + 1;
  for (let depth = 1; depth > 0 && offset < text.length; offset++) {
    if (text[offset] === "<") depth++;
    if (text[offset] === ">") depth--;
  }
  return offset;
}

function* tokens(text: string): Generator<Token> {
  const pattern = new RegExp(TOKEN);
  let line = 1;
  let counted = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    for (; counted < match.index; counted++) if (text[counted] === "\n") line++;
    if (match[0] === "<") pattern.lastIndex = endOfHtml(text, match.index);
    if (/^(\/[/*]|#)/.test(match[0])) continue;
    yield { text: text.slice(match.index, pattern.lastIndex), offset: match.index, line };
  }
}

function idOf(token: string): string {
  return /^["<]/.test(token) ? token.slice(1, -1).replaceAll('\\"', '"') : token;
}

/** Refuses anything after the first graph, which Graphviz would pass over. */
export function outlineDot(text: string): Outline {
  const percents: number[] = [];
  const lines = new Map<string, number>();
  let end: number | undefined;
  let depth = 0;
  let previous = "";
  let lastId = "";
  for (const token of tokens(text)) {
    if (end !== undefined && token.text !== ";") {
      throw new InputError(`expected the end after one graph, found ${quote(token.text)}`, token);
    }
    if (token.text === "{") depth++;
    if (token.text === "}" && --depth === 0) end = token.offset;
    if (token.text.startsWith('"%')) percents.push(token.offset);
    if (previous === "->") {
      const key = edgeKey(lastId, idOf(token.text));
      if (!lines.has(key)) lines.set(key, token.line);
      if (lines.size > MOST_EDGES) {
        throw new InputError(
          `expected at most ${formatThousands(MOST_EDGES)} edges in DOT, found more; write them as pairs`,
          token,
        );
      }
    }
    const isPort = token.text === ":" || previous === ":";
    if (token.text !== "->" && !isPort) lastId = idOf(token.text);
    previous = token.text;
  }
  return { end, percents, lines };
}
