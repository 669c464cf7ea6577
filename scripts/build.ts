// Builds dist/: the library with its types, the command, and the files that the command hands out.
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import { buildLibrary } from "./build/library.js";
import { licencesOf } from "./build/licences.js";

/** Leaves the full command line out of the entry file, which loads it when it is needed. */
const programApart: Plugin = {
  name: "program-apart",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/program\.js$/ }, ({ importer }) =>
      importer.endsWith("main.ts") ? { path: "./program.cjs", external: true } : undefined,
    ),
};

rmSync("dist", { recursive: true, force: true });
writeFileSync("dist/LICENSES.txt", licencesOf([await buildLibrary()]));

// Node starts a CommonJS bundle sooner than the same code as ES modules. A command's code and its
// packages are still evaluated only when it is called.
await build({
  entryPoints: { ordino: "src/cli/main.ts", program: "src/cli/program.ts" },
  outdir: "dist/bin",
  outExtension: { ".js": ".cjs" },
  plugins: [programApart],
  bundle: true,
  packages: "external",
  platform: "node",
  format: "cjs",
  target: "node20.19",
  define: { "import.meta.dirname": "__dirname" },
  supported: { "dynamic-import": false },
  logLevel: "warning",
});
chmodSync("dist/bin/ordino.cjs", 0o755);

// Each script in assets/ writes its own part of dist/assets.
mkdirSync("dist/assets");
for (const script of readdirSync("scripts/assets")) {
  if (script.endsWith(".ts")) await import(`./assets/${script}`);
}
