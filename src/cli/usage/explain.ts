import type { Command } from "commander";

export function declareExplain(_program: Command): void {}
