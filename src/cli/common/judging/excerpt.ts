import { printable } from "../../../base/quote.js";

function fitted(line: string, width: number): string {
  const text = printable(line.slice(0, width + 1).replaceAll("\t", " "));
  return text.length > width ? `${text.slice(0, width)}...` : text;
}

/** A text, or the start and end of a long one, as indented lines that cannot steer a terminal. */
export function excerpt(text: string, size: { lines: number; width: number }): string {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const half = size.lines >> 1;
  if (lines.length > size.lines + 1) lines.splice(half, lines.length - 2 * half, "[...]");
  return lines.map((line) => `${`  ${fitted(line, size.width)}`.trimEnd()}\n`).join("");
}
