// School contests often pass tests in input.txt, and a program written for one prints nothing here.
import type { TestResult } from "../../../judge/judge-test.js";
import type { Submission } from "./submission.js";

const FILE_NAME = /\b(in|out)put\.txt|(?<=["'])[\w-]+\.(in|out)(?=["'])/i;
/** Comments, and the blocks that open a file on the author's machine only. */
const NOT_RUN = [
  /(#|\{\$)\s*(ifndef\s+ONLINE_JUDGE|if\s*!.*ONLINE_JUDGE|ifdef\s+(?!ONLINE_JUDGE)\w)[\s\S]*?(#|\{\$)\s*(else|endif)/gi,
  /\/\*[\s\S]*?\*\/|\/\/.*|^[ \t]*#(?!define).*/gm,
];

/** Advice for a failure in which the program printed nothing, if its code or its stderr names such a file. */
export function fileHint(submission: Submission, { outcome }: TestResult): string | undefined {
  if (outcome.outputBytes > 0) return undefined;
  const [name] = FILE_NAME.exec(`${outcome.stderr}\n${submission.code()}`) ?? [];
  const advice = "it must read standard input and write standard output";
  return name && `the program printed nothing and seems to open ${name}; ${advice}`;
}

/** A source without the parts that the judge never runs, as far as a glance can tell. */
export function liveCode(source: string): string {
  return NOT_RUN.reduce((text, pattern) => text.replace(pattern, ""), source);
}
