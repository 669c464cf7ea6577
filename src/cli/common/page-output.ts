import { InputError } from "../../base/input-error.js";
import { isSameFile } from "../../io/same-file.js";
import { inFile } from "./exit.js";

/** Refuses to save a page over the file that it shows. `-` is standard output. */
export function checkPageOutput(output: string, input: string | undefined): void {
  inFile(output, () => {
    if (input !== undefined && output !== "-" && isSameFile(output, input)) {
      throw new InputError("expected another file for the page, found the input itself");
    }
  });
}
