import type { Command } from "commander";

export function declarePerm(_program: Command): void {}
