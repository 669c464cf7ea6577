import { join } from "node:path";

/** The path of a file that the build put in `dist/assets`. This source and the built command are equally deep. */
export function assetPath(...parts: string[]): string {
  return join(import.meta.dirname, "..", "..", "dist", "assets", ...parts);
}
