import { InputError } from "../base/input-error.js";
import { isClosedPipe, STDOUT, writeAll } from "./descriptors.js";

/** A `ByteSink` to a judge on standard output. Here a closed pipe is a failure, not a quiet end. */
export function writeToJudge(bytes: Uint8Array): void {
  try {
    writeAll(STDOUT, bytes);
  } catch (error) {
    throw isClosedPipe(error)
      ? new InputError("the judge hung up in mid-dialogue: nobody reads the output")
      : error;
  }
}
