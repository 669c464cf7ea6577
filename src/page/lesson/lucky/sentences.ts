import { counted, formatThousands } from "../../../base/quote.js";
import { listed, signed } from "../text.js";
import type { Dialogue } from "./dialogue.js";
import type { Piece } from "./moves.js";

export function openingSentence(n: number, lowestBalance: number): string {
  const hidden = `The judge hides ${counted(n, "four")} and ${counted(n, "seven")}`;
  return lowestBalance < 0
    ? `${hidden}, whose balance dips to ${signed(lowestBalance)}, and we need an order that keeps it at zero or above.`
    : `${hidden}, which happen to be balanced already, but the solver cannot know that.`;
}

export function querySentence(number: number, reply: number, pieces: readonly Piece[]): string {
  if (pieces.length === 0) {
    return `Query ${number} shuffles the positions, and its reply, ${formatThousands(reply)}, is the yardstick for all the others.`;
  }
  const moves = `Query ${number} moves`;
  const fours = pieces.reduce((sum, piece) => sum + piece.fours, 0);
  if (pieces.length === 1) {
    return pieces[0].size === 1
      ? `${moves} one character, and the reply shows that it is a ${fours === 1 ? "four" : "seven"}.`
      : `${moves} a piece of ${formatThousands(pieces[0].size)} characters, and the reply shows that it holds ${counted(fours, "four")}.`;
  }
  if (pieces.every(({ size }) => size === 1)) {
    const found = `${counted(fours, "four")} and ${counted(pieces.length - fours, "seven")}`;
    return `${moves} ${pieces.length} single characters by different distances, so one reply reads them all: ${found}.`;
  }
  const counts = listed(pieces.map((piece) => piece.fours));
  return `${moves} ${pieces.length} pieces by different distances, so one reply counts the fours in each: ${counts}.`;
}

export function closingSentence({ queryCount, groups }: Dialogue): string {
  const lineUp = `After ${counted(queryCount, "query", "queries")} the ${formatThousands(groups.length)} groups line up`;
  return `${lineUp} so that the balance never falls below zero, even if each has all its sevens first.`;
}
