import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";

const SUFFIXES = process.platform === "win32" ? [".exe", ""] : [""];

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the program that a shell would run for `name`, if there is one. */
export function findProgram(name: string): string | undefined {
  const folders = basename(name) === name ? (process.env.PATH?.split(delimiter) ?? []) : ["."];
  return folders.flatMap((folder) => SUFFIXES.map((end) => resolve(folder, name + end))).find(isExecutable);
}

/** A tool that comes with the system, wherever `PATH` leads. */
export function findSystemTool(name: string): string | undefined {
  return [`/usr/bin/${name}`, `/bin/${name}`].find(isExecutable) ?? findProgram(name);
}
