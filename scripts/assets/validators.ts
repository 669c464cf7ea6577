// Writes each C++ validator as one plain file: its own headers pasted in, the system's listed on top.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { problems } from "../../src/problems/index.js";

const SYSTEM_INCLUDE = /^#include <.+>\n/gm;
const OWN_INCLUDE = /^#include "(.+)"\n/gm;

function withOwnHeaders(path: string, pasted = new Set<string>()): string {
  if (pasted.has(path)) return "";
  pasted.add(path);
  return readFileSync(path, "utf8").replace(OWN_INCLUDE, (_, header: string) =>
    withOwnHeaders(join(dirname(path), header), pasted),
  );
}

function asOneFile(path: string): string {
  const text = withOwnHeaders(path);
  const includes = [...new Set(text.match(SYSTEM_INCLUDE))].sort().join("");
  const top = text.search(SYSTEM_INCLUDE);
  const body = text.slice(top).replace(SYSTEM_INCLUDE, "");
  return `${text.slice(0, top)}${includes}${body}`.replace(/\n{3,}/g, "\n\n");
}

for (const { name } of problems) {
  mkdirSync(`dist/assets/validators/${name}`, { recursive: true });
  for (const file of ["input_validator.cpp", "output_validator.cpp"]) {
    writeFileSync(
      `dist/assets/validators/${name}/${file}`,
      asOneFile(`src/export/validators/${name}/${file}`),
    );
  }
}
