// Advice on school habits that fail a program whose algorithm may be right.
import type { TestResult } from "../../../judge/judge-test.js";
import type { Submission } from "./submission.js";

/** The width of the screen that crt assumes. */
const CRT_WIDTH = 80;
const FILE_NAME = /\b(in|out)put\.txt|(?<=["'])[\w-]+\.(in|out)(?=["'])/i;
/** Comments, and the blocks that open a file on the author's machine only. */
const NOT_RUN = [
  /(#|\{\$)\s*(ifndef\s+ONLINE_JUDGE|if\s*!.*ONLINE_JUDGE|ifdef\s+(?!ONLINE_JUDGE)\w)[\s\S]*?(#|\{\$)\s*(else|endif)/gi,
  /\/\*[\s\S]*?\*\/|\/\/.*|^[ \t]*#(?!define).*/gm,
];

/** School contests often pass tests in input.txt, and a program written for one prints nothing here. */
function fileHint(code: string, stderr: string): string | undefined {
  const [name] = FILE_NAME.exec(`${stderr}\n${code}`) ?? [];
  const advice = "it must read standard input and write standard output";
  return name && `the program printed nothing and seems to open ${name}; ${advice}`;
}

function crtHint(code: string): string | undefined {
  const advice = "Pascal's crt unit breaks long lines of output, even inside a number; remove it from uses";
  return /\buses\s[\w\s,]*\bcrt\s*[,;]/i.test(code) ? advice : undefined;
}

export function hintFor(submission: Submission, { verdict, outcome }: TestResult): string | undefined {
  if (outcome.outputBytes === 0) return fileHint(submission.code(), outcome.stderr);
  return verdict === "WA" && outcome.outputBytes >= CRT_WIDTH ? crtHint(submission.code()) : undefined;
}

/** A source without the parts that the judge never runs, as far as a glance can tell. */
export function liveCode(source: string): string {
  return NOT_RUN.reduce((text, pattern) => text.replace(pattern, ""), source);
}
