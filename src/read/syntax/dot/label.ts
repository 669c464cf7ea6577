import { decodeHTMLStrict } from "entities/decode";

/** The bits of a label's style: written between `<` and `>`, and on a node whose shape is a record. */
export const HTML = 1;
export const RECORD = 2;

/** The tags that change the type, and may stand inside a word. */
const INLINE_TAG = /<\/?(?:b|i|u|o|s|sub|sup|font)\b[^<>]*>/gi;
const TAG = /<[^<>]*>/g;
/** An escaped sign, a port, or a sign that divides fields. */
const RECORD_SYNTAX = /\\(.)|<[^<>]*>|[{}|]/gs;

function withoutField(sign: string, escaped?: string): string {
  return escaped === undefined ? " " : "{}|<> ".includes(escaped) ? escaped : sign;
}

/** The text that a label shows, on one line. `\N` and `\G` are the names of its node and of the graph. */
export function plainLabel(raw: string, style: number, nodeName: () => string, graphName: string): string {
  let label = raw;
  if (style & HTML) label = label.replace(INLINE_TAG, "").replace(TAG, " ");
  else if (style & RECORD) label = label.replace(RECORD_SYNTAX, withoutField);
  const expanded = (_: string, code: string): string =>
    code === "N" ? nodeName() : code === "G" ? graphName : code === "\\" ? code : " ";
  label = decodeHTMLStrict(label.replace(style & HTML ? /\\([NG])/g : /\\([NGnlr\\])/g, expanded));
  return style === 0 ? label : label.replace(/\s+/g, " ").trim();
}
