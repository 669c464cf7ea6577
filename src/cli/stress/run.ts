import { randomInt } from "node:crypto";
import { counted } from "../../base/quote.js";
import { Random } from "../../base/random.js";
import { type CompiledSubmission, judgeTest, type TestResult } from "../../judge/judge-test.js";
import { CompileError } from "../../judge/program/build.js";
import { randomInputs, type Shrunk, shrink } from "../../judge/stress.js";
import type { Problem } from "../../problems/problem.js";
import { publish, publishJson } from "../common/judging/publish.js";
import {
  compileReport,
  failureReport,
  heading,
  replayAdvice,
  verdictLabel,
} from "../common/judging/report.js";
import {
  exitCodeOf,
  type JudgingOptions,
  openSession,
  type Session,
  withCompiledSubmission,
} from "../common/judging/session.js";
import { report } from "../common/output.js";

/** Shrinking may run the program for this many of its time limits. */
const SHRINK_LIMITS = 30;

const ENDS: Readonly<Record<Shrunk["end"], string>> = {
  minimal: "",
  "near-limit": ", and a simpler one passed close to the limit",
  "out-of-time": ", and time for shrinking ran out",
};

interface Options extends JudgingOptions {
  readonly seed?: number;
  readonly runs: number;
}

/** The random input that failed, by its number from 1, and what it shrank to. */
interface Counterexample extends Shrunk {
  readonly run: number;
  readonly original: TestResult;
}

function sizeOf({ input }: TestResult): string {
  return counted(input.length, "byte");
}

async function findFailure(
  session: Session,
  compiled: CompiledSubmission,
  seed: number,
  runs: number,
): Promise<Counterexample | undefined> {
  const { problem, progress, limits } = session;
  const judge = (input: string): Promise<TestResult> => judgeTest(compiled, input);
  const inputs = randomInputs(problem.cases, new Random(seed));
  for (let run = 1; run <= runs; run++) {
    progress.show(`seed ${seed}: input ${run} of ${runs}`);
    const original = await judge(inputs.next().value);
    if (original.verdict === "AC") continue;
    const shrunk = await shrink(original, problem.cases, judge, {
      limits,
      budgetMs: SHRINK_LIMITS * Math.max(limits.cpuMs, problem.limits.timeMs),
      onStep: (failure) =>
        progress.show(`seed ${seed}: input ${run} fails; shrunk to ${sizeOf(failure)} so far`),
    });
    return { ...shrunk, run, original };
  }
  return undefined;
}

function counterexampleReport(
  session: Session,
  seed: number,
  { run, original, failure, end }: Counterexample,
): string {
  const shrinking =
    failure === original ? "no simpler one was found to fail" : `it shrank to ${sizeOf(failure)}`;
  return [
    heading(session),
    `Random input ${run} of seed ${seed} (${sizeOf(original)}) got ${original.verdict}; ${shrinking}${ENDS[end]}.\n`,
    failureReport(session, "this input", failure) + replayAdvice(session, failure.input),
  ].join("\n");
}

export async function run(problem: Problem, operands: string[], options: Options): Promise<number> {
  const { seed = randomInt(1_000_000), runs, json } = options;
  const session = openSession(problem, operands, options);
  const found = await withCompiledSubmission(session, (compiled) =>
    findFailure(session, compiled, seed, runs),
  );

  if (found instanceof CompileError) {
    if (json) publishJson({ verdict: "CE", seed, message: found.message });
    else publish(compileReport(found));
    return exitCodeOf("CE");
  }
  if (!found) {
    const passed = `passed ${counted(runs, "random input")} of seed ${seed}`;
    if (json) publishJson({ verdict: "AC", seed });
    else publish(`${heading(session)}\n${verdictLabel("AC")}: ${passed}\n`);
    return exitCodeOf("AC");
  }
  const { verdict, input, message } = found.failure;
  if (json) {
    report(replayAdvice(session, input));
    publishJson({ verdict, seed, input, message });
  } else {
    publish(counterexampleReport(session, seed, found));
  }
  return exitCodeOf(verdict);
}
