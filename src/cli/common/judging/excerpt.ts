import { printable } from "../../../base/quote.js";

function fitted(line: string, width: number): string {
  const text = printable(line.slice(0, width + 1).replaceAll("\t", " "));
  return text.length > width ? `${text.slice(0, width)}...` : text;
}

/** The first `count` lines and the last `count`, or all if that would hide but one. A flood is never split whole. */
function outerLines(text: string, count: number): string[] {
  const first = text.split("\n", 2 * count + 2);
  if (first.length <= 2 * count + 1) return first;
  let start = text.length;
  for (let line = 0; line < count; line++) start = text.lastIndexOf("\n", start - 1);
  return [...first.slice(0, count), "[...]", ...text.slice(start + 1).split("\n")];
}

/** A text, or the start and end of a long one, as indented lines that cannot steer a terminal. */
export function excerpt(text: string, size: { lines: number; width: number }): string {
  return outerLines(text.replace(/\n$/, ""), size.lines >> 1)
    .map((line) => `${`  ${fitted(line.replace(/\r$/, ""), size.width)}`.trimEnd()}\n`)
    .join("");
}
