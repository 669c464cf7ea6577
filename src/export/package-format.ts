/** The versions of the ICPC problem package format that we write, and where each keeps its parts. */
export const LAYOUTS = {
  legacy: { statement: "problem_statement", outputValidator: "output_validators/validator" },
  "2025-09": { statement: "statement", outputValidator: "output_validator" },
} as const;

export type PackageFormat = keyof typeof LAYOUTS;

/** One file of a package: its path there, and its text or bytes. */
export type PackageFile = readonly [path: string, content: string | Uint8Array];
