import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Build, CompileError, compile, findTool, place } from "./build.js";

const COMMENTS_AND_LITERALS = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;
const PUBLIC_TYPE = /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
/** The name `main` in a class file's table of constants: a tag, a length, the letters. */
const MAIN_CONSTANT = "\x01\x00\x04main";

/** The name of the top-level public type, which javac wants as the name of the file. */
function publicType(source: string): string | undefined {
  let depth = 0;
  let topLevel = "";
  for (const piece of source.replace(COMMENTS_AND_LITERALS, " ").split(/([{}])/)) {
    if (piece === "{") depth++;
    else if (piece === "}") depth--;
    else if (depth === 0) topLevel += `${piece};`;
  }
  return PUBLIC_TYPE.exec(topLevel)?.[1];
}

/** The full name of a compiled class that has a `main`: the one called `preferred`, if it has. */
function mainClass(folder: string, preferred: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class") && readFileSync(join(folder, file)).includes(MAIN_CONSTANT))
    .map((file) => file.slice(0, -".class".length).replace(/[\\/]/g, "."))
    .sort();
  if (names.length === 0) throw new CompileError("expected a class with a main method, found none");
  return names.find((name) => name.split(".").at(-1) === preferred) ?? names[0];
}

export async function buildJava(build: Build): Promise<string[]> {
  const [javac, java] = [findTool("javac"), findTool("java")];
  const name = publicType(build.text) ?? "Main";
  const classes = join(build.workspace.folder, "classes");
  mkdirSync(classes);
  // Without this the JVM keeps a file in /tmp, which stays if it is killed.
  const noStatistics = "-XX:-UsePerfData";
  const source = place(build, `${name}.java`, build.text);
  await compile(build, [javac, `-J${noStatistics}`, "-encoding", "UTF-8", "-d", classes, source], source);
  const flags = [noStatistics, "-XX:+UseSerialGC", "-Xss64m", `-Xmx${build.heapMiB}m`, "-DONLINE_JUDGE=true"];
  return [java, ...flags, "-cp", classes, mainClass(classes, name)];
}
