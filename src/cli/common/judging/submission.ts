// The submission: what the command line names, and how that becomes a command.
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { printable } from "../../../base/quote.js";
import { utf8Bytes } from "../../../formats/text/encoding.js";
import { readInput } from "../../../io/input.js";
import { findProgram, isExecutable } from "../../../judge/process/find-program.js";
import type { Command } from "../../../judge/process/launch.js";
import { LANGUAGES, languageOf } from "../../../judge/program/languages.js";
import type { Workspace } from "../../../judge/workspace.js";
import type { Problem } from "../../../problems/problem.js";
import { Failure, inFile } from "../exit.js";

/** Programs whose own memory would fill most of a small limit, and the languages that they run. */
const HEAVY_RUNTIME = /^(node|nodejs|deno|bun|java|pypy[\d.]*)(\.exe)?$/;
const HEAVY_LANGUAGES = ["JavaScript", "TypeScript", "Java"];

export interface Submission {
  /** What reports call it. */
  readonly title: string;
  /** The arguments that name it again. */
  readonly operands: readonly string[];
  readonly hasHeavyRuntime: boolean;
  /** Compiles it if need be. Throws a `CompileError` if that fails. */
  prepare(workspace: Workspace, heapMiB: number): Promise<Command>;
}

function ownSolver(problem: Problem): Submission {
  const words = [process.execPath, process.argv[1], "solve", problem.name];
  return { title: "ordino's solver", operands: [], hasHeavyRuntime: true, prepare: async () => ({ words }) };
}

function whyNotRunnable(name: string): string {
  if (!existsSync(name)) return "no such program";
  if (isExecutable(name)) return `no such program on PATH; for the one here, write ./${printable(name)}`;
  return languageOf(name) ? "it is a source, so leave out the --" : "it is not executable";
}

function commandSubmission([name, ...args]: readonly string[]): Submission {
  const path = findProgram(name);
  if (!path) throw new Failure(`${printable(name)}: cannot run: ${whyNotRunnable(name)}`);
  return {
    title: printable([name, ...args].join(" ")),
    operands: ["--", name, ...args],
    hasHeavyRuntime: HEAVY_RUNTIME.test(basename(path)),
    prepare: async () => ({ words: [path, ...args] }),
  };
}

function sourceSubmission(path: string): Submission {
  const language = languageOf(path);
  if (!language && isExecutable(path))
    return commandSubmission([basename(path) === path ? `./${path}` : path]);
  const text = new TextDecoder().decode(utf8Bytes(inFile(path, () => readInput(resolve(path)))));
  if (!language) {
    const known = LANGUAGES.map(({ extensions }) => extensions[0]).join(" ");
    throw new Failure(
      `${printable(path)}: expected a name ending in one of ${known}; put a command after --`,
    );
  }
  return {
    title: printable(path),
    operands: [path],
    hasHeavyRuntime: HEAVY_LANGUAGES.includes(language.name),
    async prepare(workspace, heapMiB) {
      const words = await language.build({ path, text, heapMiB, workspace });
      return { words, folder: workspace.playground };
    },
  };
}

/** Commander drops `--`, so only the raw arguments tell a command from a source. */
export function submissionOf(problem: Problem, operands: readonly string[]): Submission {
  const dashes = process.argv.indexOf("--", 2);
  if (dashes >= 0) {
    const commandLength = process.argv.length - dashes - 1;
    if (commandLength === 0) throw new Failure("expected a command after --, found nothing");
    if (operands.length > commandLength) throw new Failure("expected a source or a command, found both");
    return commandSubmission(operands);
  }
  if (operands.length > 1) {
    throw new Failure(`expected one source file, found ${operands.length} arguments; put a command after --`);
  }
  return operands.length === 1 ? sourceSubmission(operands[0]) : ownSolver(problem);
}
