import type { Statement } from "../problem.js";

export const MOST_MEMBERS = 100;

export const statement: Statement = {
  title: "Genealogy",
  origin: 'After "Genealogical Tree", problem 1022 of the Timus Online Judge',
  story: [
    "The N members of a council are numbered from 1 to N. Many of them are related, and a member may have any number of parents and any number of children.",
    "Each member speaks once at a meeting. Custom demands that everyone speaks before all of their descendants: children, grandchildren and so on. Find such a speaking order.",
  ],
  input: [
    "The first line holds N (1 ≤ N ≤ 100). Exactly N lines follow. Line i of them lists the children of member i, each once and in any order, and ends with 0. A member without children has a line with the 0 alone.",
    "Nobody is their own descendant, so a speaking order exists.",
  ],
  output: [
    "Print one line with the N members in speaking order, separated by spaces. Any order that keeps the custom is accepted.",
  ],
  samples: [{ input: "5\n0\n4 5 1 0\n1 0\n5 3 0\n3 0\n", output: "2 4 5 3 1\n" }],
};
