// Builds a page as one file, with its script, styles and licences inside.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { LANGUAGES, type Language } from "../../../src/base/language.js";
import { EMPTY_OPENING } from "../../../src/page/common/opening.js";
import { FRAME_WORDS } from "../../../src/page/common/words.js";

export interface PageParts {
  /** The window's title until the script sets it. */
  readonly title: string;
  readonly script: string;
  readonly styles: string;
  /** Each project whose code is in the page, with the path of its licence. */
  readonly licences: Readonly<Record<string, string>>;
  /** What else the content security policy allows: sources by directive, as in `{ "worker-src": "blob:" }`. */
  readonly allowed?: Readonly<Record<string, string>>;
}

/** A script or a style sheet with all that it imports, minified for the browsers that the pages serve. */
export async function inline(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "iife",
    charset: "utf8",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
    legalComments: "none",
    logLevel: "warning",
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

function notice([project, file]: [string, string]): string {
  const text = readFileSync(file, "utf8").trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<h2>${project}</h2>\n<pre lang="en">${text}</pre>`;
}

function inEachLanguage(tag: string, text: (language: Language) => string): string {
  return LANGUAGES.map((language) => `<${tag} lang="${language}">${text(language)}</${tag}>`).join("");
}

/** With this, the browser itself refuses every request, and every script but the page's own. */
function policyOf({ script, allowed = {} }: PageParts): string {
  const own = {
    "default-src": "'none'",
    "script-src": `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "style-src": "'unsafe-inline'",
    "img-src": "data:",
  };
  const policy = new Map<string, string>();
  for (const [directive, sources] of [...Object.entries(own), ...Object.entries(allowed)]) {
    policy.set(directive, `${policy.get(directive) ?? directive} ${sources}`);
  }
  return [...policy.values()].join("; ");
}

export function oneFilePage(parts: PageParts): string {
  const { title, script, styles, licences } = parts;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policyOf(parts)}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<div id="app"></div>
<noscript>${inEachLanguage("p", (language) => FRAME_WORDS[language].needsScript)}</noscript>
<footer>
<details>
<summary>${inEachLanguage("span", (language) => FRAME_WORDS[language].licences(Object.keys(licences)))}</summary>
${Object.entries(licences).map(notice).join("\n")}
</details>
</footer>
${EMPTY_OPENING}
<script>${script}</script>
</body>
</html>
`;
}
