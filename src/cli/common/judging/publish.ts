// The results of `judge` and `stress`. If nobody reads them, the exit code must still be the verdict's.
import { STDOUT } from "../../../io/descriptors.js";
import { writeIfOpen } from "../finding.js";

export function publish(text: string): void {
  writeIfOpen(STDOUT, text);
}

export function publishJson(result: object): void {
  publish(`${JSON.stringify(result)}\n`);
}
