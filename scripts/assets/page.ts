// Builds the page that `ordino explain` hands out: one file, with its script, styles and licences inside.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { OPENING_ID } from "../../src/page/opening.js";

/** Each project whose code is in the page, with its licence file. dagre carries graphlib inside. */
const LICENCES = {
  ordino: "LICENSE",
  Preact: "node_modules/preact/LICENSE",
  dagre: "node_modules/@dagrejs/dagre/LICENSE",
  graphlib: "node_modules/@dagrejs/graphlib/LICENSE",
};

async function inline(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
    legalComments: "none",
    logLevel: "warning",
  });
  return outputFiles[0].text;
}

function notice([project, file]: [string, string]): string {
  const text = readFileSync(file, "utf8").trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<h2>${project}</h2>\n<pre>${text}</pre>`;
}

const script = await inline("src/page/main.tsx");
const styles = await inline("src/page/styles/index.css");
const scriptHash = createHash("sha256").update(script).digest("base64");
// The browser itself then refuses every request, and every script but this one.
const policy = `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data:`;

writeFileSync(
  "dist/assets/page.html",
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>ordino, step by step</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<div id="app"></div>
<noscript>This page draws its pictures with JavaScript, which is turned off.</noscript>
<footer>
<details>
<summary>This page works offline. It holds ordino, Preact and dagre, under these licences.</summary>
${Object.entries(LICENCES).map(notice).join("\n")}
</details>
</footer>
<script type="application/json" id="${OPENING_ID}">{}</script>
<script>${script}</script>
</body>
</html>
`,
);
