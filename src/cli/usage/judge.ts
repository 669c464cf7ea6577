import type { Command } from "commander";

export function declareJudge(_program: Command): void {}
