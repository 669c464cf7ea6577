// Builds dist/: the library with its types, the command, and the files that the command hands out.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const COMMAND = "dist/bin/ordino.cjs";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.lib.json"], {
  stdio: "inherit",
});

// One CommonJS file starts about 15 ms sooner than the same code as ES modules. A command's code and
// its packages are still evaluated only when it is called.
await build({
  entryPoints: ["src/cli/main.ts"],
  outfile: COMMAND,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "cjs",
  target: "node20.19",
  define: { "import.meta.dirname": "__dirname" },
  supported: { "dynamic-import": false },
  logLevel: "warning",
});
chmodSync(COMMAND, 0o755);

// Each script in assets/ writes its own part of dist/assets.
mkdirSync("dist/assets");
for (const script of readdirSync("scripts/assets")) {
  if (script.endsWith(".ts")) await import(`./assets/${script}`);
}
