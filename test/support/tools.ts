import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "vitest";

function isInstalled(program) {
  return (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * `test`, for a test that runs outside programs. Where one is missing the test is skipped, and says
 * why; `.ci/run` installs them all and sets ORDINO_NEVER_SKIP, so there it fails instead, unless
 * ORDINO_MAY_LACK names the program.
 */
export function testWith(...programs) {
  const missing = programs.filter((program) => !isInstalled(program));
  const isRequired = (program) => process.env.ORDINO_NEVER_SKIP && program !== process.env.ORDINO_MAY_LACK;
  if (missing.length === 0 || missing.some(isRequired)) return test;
  return (title, ...rest) => {
    console.warn(`skipped, for lack of ${missing.join(" and ")}: ${title}`);
    test.skip(title, ...rest);
  };
}

/** The path of a file or folder of outside data under ORDINO_DATA, or undefined where there is none. */
export function outsideData(...parts) {
  const path = process.env.ORDINO_DATA && join(process.env.ORDINO_DATA, ...parts);
  return path && existsSync(path) ? path : undefined;
}
