import { existsSync, fstatSync, statSync } from "node:fs";
import { STDIN } from "./descriptors.js";
import { isStandardInput } from "./input.js";

/**
 * Whether saving to `output` would overwrite the file that `input` names. It compares files and not
 * names, so that a link, another spelling or a redirection is caught too.
 */
export function isSameFile(output: string, input: string): boolean {
  if (!existsSync(output) || !(isStandardInput(input) || existsSync(input))) return false;
  const target = statSync(output, { bigint: true });
  const source = isStandardInput(input)
    ? fstatSync(STDIN, { bigint: true })
    : statSync(input, { bigint: true });
  return target.isFile() && source.dev === target.dev && source.ino === target.ino;
}
