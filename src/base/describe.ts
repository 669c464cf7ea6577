import { quote } from "./quote.js";

/** Any value as a message shows it: short and printable. Never calls `toString`, which may throw. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value === "symbol") return `the symbol ${quote(value.description ?? "")}`;
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (value instanceof Promise) return "a promise";
  return value instanceof Map ? "a Map" : "an object";
}
