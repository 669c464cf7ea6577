import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding, Interactor, Problem } from "../problems/problem.js";
import type { Limits } from "./limits.js";
import type { Command } from "./process/launch.js";
import type { Ending } from "./process/meter.js";
import { type Outcome, type Partner, type Response, run } from "./process/run.js";
import { Transcript } from "./transcript.js";
import type { Ruling } from "./verdict.js";
import type { Workspace } from "./workspace.js";

/** How much of each line of a dialogue is kept for a report. */
const EXCERPT_WIDTH = 200;
/** An endless run of blank lines must not fill the transcript. */
const MOST_LINES = 10_000;
const NEWLINE = 0x0a;
/** What C++, Python, Java, Node, Go and Rust say as they die of an allocation that was refused. */
const OUT_OF_MEMORY = /std::bad_alloc|MemoryError|out of memory|memory allocation of \d+ bytes failed/;

/** One program on trial. */
export interface Trial {
  readonly problem: Problem;
  readonly command: Command;
  readonly limits: Limits;
  readonly workspace: Workspace;
  /** Keep every byte of a dialogue, not only the start of each line. */
  readonly wholeTranscript?: boolean;
}

export interface TestResult extends Ruling {
  readonly input: string;
  /** What the program printed, or the transcript of a dialogue. */
  readonly output: Uint8Array;
  readonly queries: number | undefined;
  readonly outcome: Outcome;
}

/** A partner who can say afterwards what passed, and whether it was right. */
interface Examiner extends Partner {
  output(): Uint8Array;
  finding(): Finding;
}

function batchExaminer({ problem, workspace }: Trial, test: Uint8Array): Examiner {
  const file = join(workspace.folder, "test");
  writeFileSync(file, test);
  const pieces: Uint8Array[] = [];
  let whole: Uint8Array | undefined;
  const output = (): Uint8Array => (whole ??= Buffer.concat(pieces));
  return {
    input: { file },
    hear: (bytes) => void pieces.push(new Uint8Array(bytes)),
    output,
    finding: () => problem.check(test, output()),
  };
}

function dialogueExaminer(interactor: Interactor, transcript: Transcript): Examiner {
  let linesHeard = 0;

  /** Goes line by line, so that each reply follows its query in the transcript. */
  function hear(bytes: Uint8Array): Response {
    let reply = "";
    for (let start = 0; start < bytes.length && interactor.finding?.accepted !== false; ) {
      const isRecorded = linesHeard < MOST_LINES;
      const piece = bytes.subarray(start, (isRecorded && bytes.indexOf(NEWLINE, start) + 1) || undefined);
      const earned = interactor.receive(piece);
      if (isRecorded) {
        transcript.programSaid(piece);
        transcript.judgeSaid(earned);
      }
      if (piece.at(-1) === NEWLINE) linesHeard++;
      reply += earned;
      start += piece.length;
    }
    const { finding } = interactor;
    return { reply, done: !!finding, ruling: finding?.accepted === false ? rulingOn(finding) : undefined };
  }

  transcript.judgeSaid(interactor.greeting);
  return {
    input: { greeting: interactor.greeting },
    hear(bytes) {
      try {
        return hear(bytes);
      } catch (error) {
        return { ruling: judgeError(error) };
      }
    },
    output: () => transcript.bytes(),
    finding: () => interactor.end(),
  };
}

function rulingOn({ accepted, message }: Finding): Ruling {
  return { verdict: accepted ? "AC" : "WA", message };
}

function judgeError(error: unknown): Ruling {
  return { verdict: "JE", message: `this is a fault in ordino, not in the program: ${String(error)}` };
}

/** `exit code 1`, `signal SIGSEGV`. */
export function describeEnding({ code, signal }: Ending): string {
  return signal ? `signal ${signal}` : `exit code ${code}`;
}

function rule({ ruling, ending, stderr }: Outcome, examiner: Examiner): Ruling {
  if (ruling) return ruling;
  if (ending.code !== 0) {
    if (OUT_OF_MEMORY.test(stderr)) return { verdict: "MLE", message: "ran out of memory" };
    return { verdict: "RTE", message: `ended with ${describeEnding(ending)}` };
  }
  try {
    return rulingOn(examiner.finding());
  } catch (error) {
    return judgeError(error);
  }
}

/** Runs the program on one test file, which must be readable, and gives the verdict. */
export async function judgeTest(trial: Trial, input: string): Promise<TestResult> {
  const test = Buffer.from(input);
  const interactor = trial.problem.interactive?.interactor(test);
  const examiner = interactor
    ? dialogueExaminer(interactor, new Transcript(trial.wholeTranscript ? Infinity : EXCERPT_WIDTH))
    : batchExaminer(trial, test);
  const outcome = await run(trial.command, trial.limits, examiner, trial.workspace);
  const ruling = rule(outcome, examiner);
  return { ...ruling, input, output: examiner.output(), queries: interactor?.queries, outcome };
}
