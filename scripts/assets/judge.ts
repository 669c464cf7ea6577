// What the judge runs beside a program: its two meters, and a type stripper for TypeScript sources.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const FOLDER = "dist/assets/judge";

cpSync("src/judge/meters", FOLDER, { recursive: true });

// As a dependency, sucrase and its command line's packages take 2.7 MB. Its transform takes a tenth.
const { metafile } = await build({
  stdin: { contents: 'export { transform } from "sucrase";', resolveDir: "." },
  outfile: join(FOLDER, "sucrase.cjs"),
  bundle: true,
  minify: true,
  platform: "node",
  mainFields: ["module", "main"],
  metafile: true,
  logLevel: "warning",
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences = [...packages].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`),
);
writeFileSync(join(FOLDER, "sucrase.licences.txt"), licences.join("\n\n"));
