// A rough cut of a text's first lines, before it is known what the text is.
import { countLineBreaks } from "../../text/text.js";

/** As a delimiter, any run of spaces and tabs. */
export const SPACES = " ";
export const DELIMITERS = ["\t", ",", ";", "|"];

/** The layout is decided on this many lines, within this many bytes. */
export const SAMPLE_LINES = 50;
export const SAMPLE_BYTES = 1 << 16;

/** A line, with the line breaks inside its quoted cells. */
const LINE = /(?:(?<=^|[\n\t,;|])"[^"]*"|[^\n])*\n?/g;

export interface Line {
  /** Where it begins, from 1. */
  readonly line: number;
  readonly text: string;
}

export interface SampleRow extends Line {
  readonly cells: readonly string[];
}

type WithCells = Pick<SampleRow, "cells">;

export function isComment(text: string): boolean {
  return /^\s*#(\s|$)/.test(text);
}

/** The first lines that are not blank, of a text whose line ends are `\n`. */
export function firstLines(text: string): Line[] {
  const lines: Line[] = [];
  let line = 1;
  for (const [match] of text.matchAll(LINE)) {
    if (/[^\s,;]/.test(match)) lines.push({ line, text: match.replace(/\n$/, "") });
    if (lines.length === SAMPLE_LINES) break;
    line += countLineBreaks(match);
  }
  return lines;
}

export function roughCells({ text }: Line, delimiter: string): string[] {
  const isSpaced = delimiter === SPACES;
  const cuts = new RegExp(`"([^"]*)"|${isSpaced ? "\\s+" : `[${delimiter}]`}`, "g");
  const body = isSpaced ? text.replace(/^\s*#\s/, "").trim() : text;
  // The delimiters outside quotes become a sign that no text holds.
  return body
    .replace(cuts, (_, quoted?: string) => quoted ?? "\uffff")
    .split("\uffff")
    .map((cell) => cell.trim());
}

/** A row as a message quotes it. */
export function shownRow({ cells }: WithCells): string {
  return cells.filter(Boolean).join(", ");
}

export function filled({ cells }: WithCells): number {
  return cells.filter(Boolean).length;
}

/** Whether one of a row's first cells stands in a row `below` that is no repeat of it. Headings and titles do not. */
export function recurs(row: WithCells, below: Iterable<WithCells>): boolean {
  const names = row.cells.slice(0, 3).filter(Boolean);
  for (const { cells } of below)
    if (cells.some((cell) => names.includes(cell)) && cells.join() !== row.cells.join()) return true;
  return false;
}
