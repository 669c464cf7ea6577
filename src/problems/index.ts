import { dance } from "./dance/index.js";
import { genealogy } from "./genealogy/index.js";
import { lucky } from "./lucky/index.js";
import type { Problem } from "./problem.js";

export const problems: readonly Problem[] = [genealogy, dance, lucky];
