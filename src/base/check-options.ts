import { describe } from "./describe.js";
import { InputError } from "./input-error.js";

/** Throws for a bare value in the place of options, which would otherwise be ignored. */
export function checkOptions(options: object, example: string): void {
  if (typeof options === "object" && options !== null) return;
  throw new InputError(`expected options such as ${example}, found ${describe(options)}`);
}
