import { counted, printable } from "../../base/quote.js";
import { isStandardInput } from "../../io/input.js";
import { saveFile } from "../../io/save-file.js";
import { type CompiledSubmission, judgeTest, type TestResult } from "../../judge/judge-test.js";
import { CompileError } from "../../judge/program/build.js";
import type { Verdict } from "../../judge/verdict.js";
import type { Problem, TestCase } from "../../problems/problem.js";
import { Failure, inFile } from "../common/exit.js";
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
import { checkTranscriptPath } from "../common/judging/transcript-path.js";
import { report } from "../common/output.js";
import { readOwnTest } from "./own-test.js";
import { type TestRecord, table } from "./table.js";

interface Options extends JudgingOptions {
  readonly input?: readonly string[];
  readonly keepGoing?: boolean;
  readonly transcript?: string;
}

/** A test, with the user's file that holds it, if there is one. */
type Test = TestCase & { readonly file?: string };

interface Results {
  readonly records: TestRecord[];
  /** The first failure of each kind, in the order met. */
  readonly failures: Map<Verdict, { test: Test; result: TestResult }>;
  /** The output of the first failure, or else of the last test. */
  transcript: Uint8Array;
}

function recordOf(name: string, { verdict, outcome, queries, message }: TestResult): TestRecord {
  return {
    name,
    verdict,
    cpuMs: outcome.cpuMs ?? null,
    memoryKiB: outcome.memoryKiB ?? null,
    queries,
    message: verdict === "AC" ? undefined : message,
  };
}

async function runTests(
  session: Session,
  compiled: CompiledSubmission,
  tests: Test[],
  options: Options,
): Promise<Results> {
  const results: Results = { records: [], failures: new Map(), transcript: new Uint8Array(0) };
  const { records, failures } = results;
  for (const test of tests) {
    session.progress.show(`test ${records.length + 1} of ${tests.length}: ${printable(test.name)}`);
    const wholeTranscript = options.transcript !== undefined && failures.size === 0;
    const result = await judgeTest({ ...compiled, wholeTranscript }, test.input);
    records.push(recordOf(test.name, result));
    if (failures.size === 0) results.transcript = result.output;
    if (result.verdict === "AC") continue;
    if (!failures.has(result.verdict)) failures.set(result.verdict, { test, result });
    if (!options.keepGoing) break;
  }
  return results;
}

/** That of the first failure, unless the judge itself failed. */
function verdictOf({ failures }: Results): Verdict {
  return failures.has("JE") ? "JE" : ([...failures.keys()][0] ?? "AC");
}

function printReport(session: Session, results: Results, tests: Test[], options: Options): void {
  const { records, failures } = results;
  const kindOf = (name: string): string => (options.input ? name : name.replace(/-\d.*/, ""));
  const accounts = [...failures.values()].map(
    ({ test, result }) =>
      failureReport(session, printable(test.name), result) + replayAdvice(session, test.input, test.file),
  );
  const passed = records.filter(({ verdict }) => verdict === "AC").length;
  const unrun = records.length < tests.length ? `, ${tests.length - records.length} not run` : "";
  const summary = `${verdictLabel(verdictOf(results))}: passed ${passed} of ${counted(tests.length, "test")}`;
  publish([heading(session), table(records, kindOf), ...accounts, `${summary}${unrun}\n`].join("\n"));
}

function testsOf(problem: Problem, files: Options["input"]): Test[] {
  if (!files) return [...problem.cases.testSet()];
  return files.map((file) => ({
    ...readOwnTest(problem, file),
    file: isStandardInput(file) ? undefined : file,
  }));
}

export async function run(problem: Problem, operands: string[], options: Options): Promise<number> {
  const { transcript, json } = options;
  if (transcript !== undefined) {
    if (!problem.interactive) {
      throw new Failure(`expected an interactive problem for --transcript, found ${problem.name}`);
    }
    checkTranscriptPath(transcript, [...operands, ...(options.input ?? [])]);
  }
  const session = openSession(problem, operands, options);
  const tests = testsOf(problem, options.input);
  const results = await withCompiledSubmission(session, (compiled) =>
    runTests(session, compiled, tests, options),
  );
  if (results instanceof CompileError) {
    (json ? report : publish)(compileReport(results));
    if (json) publishJson({ verdict: "CE", tests: [] });
    return exitCodeOf("CE");
  }

  const verdict = verdictOf(results);
  if (json) {
    for (const { test } of results.failures.values()) report(replayAdvice(session, test.input, test.file));
    publishJson({ verdict, tests: results.records });
  } else {
    printReport(session, results, tests, options);
  }
  if (transcript !== undefined) inFile(transcript, () => saveFile(transcript, results.transcript));
  return exitCodeOf(verdict);
}
