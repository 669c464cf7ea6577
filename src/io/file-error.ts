import { InputError } from "../base/input-error.js";
import { errorCode } from "./descriptors.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "a part of the path is not a folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Runs file operations, turning the system's refusal into an `InputError`: `cannot <verb>: <cause>`. */
export function attempt<Result>(verb: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`cannot ${verb}: ${CAUSES[errorCode(error) ?? ""] ?? error.message}`);
  }
}
