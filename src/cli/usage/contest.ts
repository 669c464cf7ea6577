import type { Command } from "commander";

export function declareContest(_program: Command): void {}
