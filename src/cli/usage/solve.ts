import type { Command } from "commander";

export function declareSolve(_program: Command): void {}
