import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "./support/cli.js";

function bundle(contents, platform) {
  const options = { bundle: true, minify: true, format: "esm", metafile: true, write: false } as const;
  return buildSync({ stdin: { contents, resolveDir: ROOT }, platform, ...options });
}

test.each(["browser", "node"])(
  "toposort alone takes under 3 kB, minified and gzipped, for %s",
  (platform) => {
    const { outputFiles } = bundle('export { toposort } from "ordino";', platform);
    expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(3000);
  },
);

test("a bundle that both requires and imports the package holds one copy of it", () => {
  const { metafile } = bundle(
    'export * from "ordino"; export const graph = require("ordino/graph");',
    "browser",
  );
  const copies = Object.keys(metafile.inputs).flatMap((input) => /dist\/\w+/.exec(input) ?? []);
  expect(new Set(copies)).toEqual(new Set(["dist/lib"]));
});
