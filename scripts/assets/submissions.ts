// Copies the right and wrong solutions, which exported packages carry as their submissions.
import { cpSync } from "node:fs";

cpSync("solutions", "dist/assets/submissions", { recursive: true });
