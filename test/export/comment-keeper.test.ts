import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { CommentKeeper } from "../../scripts/assets/support/comment-keeper.js";
import { scratch } from "../support/cli.js";

const HELPERS = `/** On a type. */
export interface Shape {
  /** On a field. */
  size: number;
}
/** On dropped code. */
export function unused(): void {}
/**
 * On kept code.
 */
export function used(): number {
  // Inside it.
  return Date.now();
}
`;
const MAIN = `import { used } from "./helpers.js";
// In the main file.
used();
`;

test("a bundle gets back the comments of its kept code, for the chosen files", async () => {
  const folder = scratch({ "helpers.ts": HELPERS, "main.ts": MAIN });
  const keeper = new CommentKeeper();
  const { outputFiles } = await build({
    entryPoints: [join(folder, "main.ts")],
    absWorkingDir: folder,
    bundle: true,
    write: false,
    format: "esm",
    legalComments: "inline",
    plugins: [keeper.plugin],
  });
  const restored = (paths) => keeper.restore(outputFiles[0].text, paths);
  const main = "\n// main.ts\n// In the main file.\nused();\n";
  expect(restored(/./)).toBe(
    `// helpers.ts\n/**\n * On kept code.\n */\nfunction used() {\n  // Inside it.\n  return Date.now();\n}\n${main}`,
  );
  expect(restored(/main\.ts$/)).toBe(`// helpers.ts\nfunction used() {\n  return Date.now();\n}\n${main}`);
});
