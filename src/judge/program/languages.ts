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

/** For a compiler that makes a binary. `command` is given the binary's path. */
function native(command: (build: Build, binary: string) => string[]): Language["build"] {
  return async (build) => {
    const binary = join(build.workspace.folder, process.platform === "win32" ? "main.exe" : "main");
    await compile(build, command(build, binary));
    return [binary];
  };
}

function cFamily(compilers: string[], language: string, standard: string): Language["build"] {
  const flags = ["-O2", `-std=${standard}`, "-DONLINE_JUDGE", "-x", language];
  return native(({ path }, binary) => [findTool(...compilers), ...flags, path, "-o", binary, "-lm"]);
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
  {
    name: "Rust",
    extensions: [".rs"],
    build: native(({ path }, binary) => {
      return [findTool("rustc"), "-O", "--edition=2021", "--crate-name=main", path, "-o", binary];
    }),
  },
  {
    name: "Go",
    extensions: [".go"],
    // Go reads meanings into a file's name, such as a_test.go or _old.go.
    build: native((build, binary) => {
      return [findTool("go"), "build", "-o", binary, place(build, "main.go", build.text)];
    }),
  },
];

export function languageOf(path: string): Language | undefined {
  const withExtension = (extension: string): Language | undefined =>
    LANGUAGES.find(({ extensions }) => extensions.includes(extension));
  return withExtension(extname(path)) ?? withExtension(extname(path).toLowerCase());
}
