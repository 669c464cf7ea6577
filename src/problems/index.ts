import type { Problem } from "./problem.js";

export const problems: readonly Problem[] = [];
