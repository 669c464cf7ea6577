// Writes each problem's solver, with all that it imports, as one readable file for Node 18.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { problems } from "../../src/problems/index.js";
import type { Problem } from "../../src/problems/problem.js";
import { CommentKeeper } from "./support/comment-keeper.js";

/** Judges limit the size of a submission. Past this, the comments on input and output are left out. */
const SIZE_LIMIT = 32_000;
const EVERY_FILE = /./;
const ALGORITHM_FILES = /^src.(?!base|cli|formats|io)/;

function header({ name, statement }: Problem): string {
  return `// A solution to "${statement.title}", written by \`ordino bundle ${name}\`. MIT licence.
// ${statement.origin}.
// It needs Node 18 or later and nothing else, and uses standard input and output.
// Helpers come first: start reading at the function \`solve\`, near the end.
`;
}

function entry({ name, interactive }: Problem): string {
  const [sink, home] = interactive ? ["writeToJudge", "io/dialogue"] : ["print", "cli/common/output"];
  return `import { runAlone } from "./src/cli/bundle/stand-alone.js";
import { ${sink} } from "./src/${home}.js";
import { solve } from "./src/problems/${name}/solve.js";
runAlone(solve, ${sink});`;
}

/** Undoes what esbuild does to readability. Only a template's own line break can come just before a backtick. */
function tidied(code: string): string {
  return code
    .replace(/\(0, import_(node_\w+\.\w+)\)/g, "$1")
    .replaceAll("import_node_", "node_")
    .replaceAll("/* @__PURE__ */ ", "")
    .replaceAll("\n`", "\\n`")
    .replace(/^(\}\)?;?\n)(?=\S)/gm, "$1\n");
}

async function bundle(problem: Problem): Promise<string> {
  const comments = new CommentKeeper();
  const { outputFiles } = await build({
    stdin: { contents: entry(problem), resolveDir: ".", sourcefile: "main" },
    bundle: true,
    write: false,
    platform: "node",
    format: "cjs",
    target: "node18",
    charset: "utf8",
    legalComments: "inline",
    plugins: [comments.plugin],
    logLevel: "warning",
  });
  const commented = (paths: RegExp): string =>
    `${header(problem)}\n${tidied(comments.restore(outputFiles[0].text, paths))}`;
  const whole = commented(EVERY_FILE);
  return Buffer.byteLength(whole) < SIZE_LIMIT ? whole : commented(ALGORITHM_FILES);
}

mkdirSync("dist/assets/bundles");
for (const problem of problems)
  writeFileSync(`dist/assets/bundles/${problem.name}.cjs`, await bundle(problem));
