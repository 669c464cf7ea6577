import { extname, join, resolve } from "node:path";
import { type Build, compile, findTool, place } from "./build.js";
import { buildJava } from "./java.js";
import { buildJavaScript, buildTypeScript } from "./javascript.js";

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** Compiles the source, and returns the command that runs it. */
  build(build: Build): Promise<string[]>;
}

/** Checks the syntax, and prints the interpreter's own path: a version manager's shim is slow to start. */
const PYTHON_CHECK = `
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
sys.stdout.buffer.write(sys.executable.encode())`;

function binaryOf({ workspace }: Build): string {
  return join(workspace.folder, process.platform === "win32" ? "main.exe" : "main");
}

/** `words` is a compiler's whole command, but for the name of the binary. */
async function buildBinary(build: Build, words: readonly string[]): Promise<string[]> {
  await compile(build, [...words, "-o", binaryOf(build)]);
  return [binaryOf(build)];
}

function cFamily(compilers: string[], language: string, standard: string): Language["build"] {
  const flags = ["-O2", `-std=${standard}`, "-DONLINE_JUDGE", "-x", language];
  return (build) => buildBinary(build, [findTool(...compilers), ...flags, build.path, "-lm"]);
}

function buildRust(build: Build): Promise<string[]> {
  return buildBinary(build, [findTool("rustc"), "-O", "--edition=2021", "--crate-name=main", build.path]);
}

/** Go reads meanings into a name such as a_test.go or _old.go, so it gets a copy that tells its origin. */
async function buildGo(build: Build): Promise<string[]> {
  const copy = place(build, "main.go", `//line ${resolve(build.path)}:1:1\n${build.text}`);
  await compile(build, [findTool("go"), "build", "-o", binaryOf(build), copy]);
  return [binaryOf(build)];
}

async function buildPython(build: Build): Promise<string[]> {
  const python = findTool("python3", "python");
  const interpreter = await compile(build, [python, "-c", PYTHON_CHECK, build.path]);
  return [interpreter || python, "-B", resolve(build.path)];
}

export const LANGUAGES: readonly Language[] = [
  { name: "C", extensions: [".c"], build: cFamily(["gcc", "clang"], "c", "gnu17") },
  {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
    build: cFamily(["g++", "clang++"], "c++", "gnu++2a"),
  },
  { name: "Python", extensions: [".py"], build: buildPython },
  { name: "JavaScript", extensions: [".js", ".cjs", ".mjs"], build: buildJavaScript },
  { name: "TypeScript", extensions: [".ts", ".cts", ".mts"], build: buildTypeScript },
  { name: "Java", extensions: [".java"], build: buildJava },
  { name: "Rust", extensions: [".rs"], build: buildRust },
  { name: "Go", extensions: [".go"], build: buildGo },
];

export function languageOf(path: string): Language | undefined {
  const withExtension = (extension: string): Language | undefined =>
    LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  return withExtension(extname(path)) ?? withExtension(extname(path).toLowerCase());
}
