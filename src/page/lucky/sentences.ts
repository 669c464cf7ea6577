import { counted, grouped } from "../../base/quote.js";
import { listed } from "../words.js";
import type { Dialogue, Exchange } from "./dialogue.js";

export function openingSentence(n: number, lowestBalance: number): string {
  const hidden = `The judge hides ${counted(n, "four")} and ${counted(n, "seven")}`;
  return lowestBalance < 0
    ? `${hidden}, and we need an order in which their balance never dips below zero, as it does here.`
    : `${hidden}, which happen to be balanced already, but the solver cannot know that.`;
}

export function exchangeSentence({ pieces, learnt, reply }: Exchange, index: number): string {
  if (pieces.length === 0) {
    return `Query ${index + 1} shuffles the positions, and its reply, ${grouped(reply)}, is the yardstick for all the others.`;
  }
  const starts = new Set(pieces.map(([position]) => position));
  const fours = learnt.reduce((sum, group) => sum + (starts.has(group.positions[0]) ? group.fours : 0), 0);
  const query = `Query ${index + 1} moves`;
  if (pieces.some(({ length }) => length > 1)) {
    const sizes = listed(pieces.map(({ length }) => grouped(length)));
    return pieces.length === 1
      ? `${query} a piece of ${sizes} characters, and the reply shows that it holds ${counted(fours, "four")}.`
      : `${query} pieces of ${sizes} characters by different distances, so one reply counts the fours in each.`;
  }
  if (pieces.length === 1)
    return `${query} one character, and the reply shows that it is a ${fours === 1 ? "four" : "seven"}.`;
  const found = `${counted(fours, "four")} and ${counted(pieces.length - fours, "seven")}`;
  return `${query} ${pieces.length} single characters by different distances, so one reply reads them all: ${found}.`;
}

export function closingSentence({ queryCount, groups }: Dialogue): string {
  const lineUp = `After ${counted(queryCount, "query", "queries")} the ${grouped(groups.length)} groups line up`;
  return `${lineUp} so that the balance never falls below zero, even if each has all its sevens first.`;
}
