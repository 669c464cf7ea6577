import type { Statement } from "../problem.js";

export const MOST_FOURS = 10_000;
export const MOST_QUERIES = 200;

export const statement: Statement = {
  title: "Lucky",
  origin: 'After "Lucky bracket string", from Algotester',
  story: [
    "This problem is interactive. The judge hides a string s of n fours and n sevens. It is fixed before your program starts. Its positions are numbered from 1 to 2n.",
    "A permutation of the positions rearranges s: first comes the character at the position that it names first, and so on. Find a permutation after which every prefix holds at least as many fours as sevens.",
    "You may ask about at most 200 permutations. For each, the judge tells how many inversions the rearranged string has: pairs of a seven and a four in which the seven comes first. Asking does not change s.",
  ],
  input: [
    "First read a line with n (1 ≤ n ≤ 10,000). After each query, read a line with its number of inversions.",
  ],
  output: [
    "To ask, print a line with a question mark and then the 2n positions, all separated by spaces, and flush the output.",
    "To answer, print a line with an exclamation mark and then the 2n positions, in the same way, and exit. The answer does not count as a query. Any permutation that balances s is accepted.",
  ],
  samples: [
    {
      input: "2\n4774\n",
      output: "! 1 3 4 2\n",
      dialogue: [
        { from: "judge", line: "2" },
        { from: "program", line: "? 1 2 3 4" },
        { from: "judge", line: "2" },
        { from: "program", line: "? 2 3 4 1" },
        { from: "judge", line: "4" },
        { from: "program", line: "? 2 4 3 1" },
        { from: "judge", line: "3" },
        { from: "program", line: "! 1 3 4 2" },
      ],
    },
  ],
};
