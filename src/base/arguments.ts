import { InputError } from "./input-error.js";
import { quote } from "./quote.js";

/** An argument as a message shows it, so that "1", 1n and 1 look different. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Throws for a bare value in the place of options, which would otherwise be ignored. */
export function checkOptions(options: object, example: string): void {
  if (typeof options === "object" && options !== null) return;
  throw new InputError(`expected options such as ${example}, found ${describe(options)}`);
}
