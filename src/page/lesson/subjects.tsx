import { collect, sourceOf } from "../../base/bytes.js";
import type { Problem } from "../../problems/problem.js";
import { dance } from "./dance/subject.js";
import { genealogy } from "./genealogy/subject.js";
import type { Lesson, Subject } from "./lesson.js";
import { lucky } from "./lucky/subject.js";
import { beginning } from "./text.js";

const PICTURED = new Map<string, Subject>([
  ["genealogy", genealogy],
  ["dance", dance],
  ["lucky", lucky],
]);

/** How the page teaches `problem`. One that has no pictures still gets its editor, solver and checker. */
export function subjectOf(problem: Problem): Subject {
  return (
    PICTURED.get(problem.name) ?? {
      examples: [],
      randomSize: problem.cases.smallestSize,
      teach: (input) => answerOnly(problem, input),
    }
  );
}

function answerOnly(problem: Problem, input: Uint8Array): Lesson {
  const solve = problem.interactive?.solveTest ?? problem.solve;
  const answer = new TextDecoder().decode(collect((sink) => solve(sourceOf(input), sink)));
  return {
    steps: [{ sentence: "The solver gives this answer.", picture: () => <pre>{beginning(answer)}</pre> }],
    answer: () => answer,
  };
}
