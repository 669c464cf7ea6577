import { giveWay } from "../../../analysis/kinds/give-way.js";
import { refuseOverlaps } from "../../../analysis/kinds/refuse-overlaps.js";
import { withKinds } from "../../../analysis/kinds/with-kinds.js";
import { InputError } from "../../../base/input-error.js";
import type { GraphFile, Note } from "../../../model/graph-file.js";
import { describeError } from "../../../text/describe-error.js";
import { fileName, inFile } from "../exit.js";
import { report } from "../output.js";
import { Progress } from "../terminal.js";
import { type Loaded, load } from "./load.js";
import type { LoadOptions } from "./read-folder.js";

/** The options that `addReadingOptions` declares. */
export interface GraphOptions extends LoadOptions {
  readonly names?: boolean;
  /** For a check: a graph with no items would pass it, as when the command that feeds a pipe has failed. */
  readonly needsItems?: boolean;
  /** Whether the answer holds with a cycle too, and calls none a mistake. */
  readonly allowCycles?: boolean;
}

/** A run that is over sooner shows no progress. */
const QUIET_MS = 400;

export function reportNotes(notes: readonly Note[], path?: string): void {
  for (const note of notes) {
    report(`ordino: note: ${describeError(new InputError(note.message, note), path && fileName(path))}\n`);
  }
}

/** The edges that an order must keep. Says which weak ones gave way. */
export function orderable(path: string, all: GraphFile, among?: Int32Array): GraphFile {
  const { file, notes } = giveWay(all, among);
  reportNotes(notes, path);
  return file;
}

/**
 * Reads a graph, reports its notes and hands it to `work`, with the kinds of edge that count; `file.whole` has the
 * others too. An `InputError` from either gains the file's name.
 */
export async function withGraph<Result>(
  path: string,
  options: GraphOptions,
  work: (loaded: Loaded, progress: Progress) => Result | Promise<Result>,
): Promise<Result> {
  const progress = new Progress(QUIET_MS);
  return inFile(path, async () => {
    const loaded = await load(path, options, progress);
    progress.clear();
    reportNotes(loaded.file.notes, path);
    if (options.needsItems && loaded.file.names.count === 0)
      throw new InputError("expected a graph to check, found no items");
    if (!options.allowCycles) refuseOverlaps(loaded.file);
    return work({ ...loaded, file: withKinds(loaded.file, options.kinds) }, progress);
  }).finally(() => progress.clear());
}
