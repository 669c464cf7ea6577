import { quote } from "../base/quote.js";

/** Any value as a message shows it: short, printable, and without running any code of the user's. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "function") return "a function";
  if (typeof value === "symbol") return `the symbol ${quote(value.description ?? "")}`;
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
