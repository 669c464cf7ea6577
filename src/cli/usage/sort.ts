import type { Command } from "commander";

export function declareSort(_program: Command): void {}
