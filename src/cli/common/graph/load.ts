import type { ByteSource } from "../../../base/bytes.js";
import { formatThousands } from "../../../base/quote.js";
import type { FileOptions } from "../../../formats/graph/options.js";
import { type Loaded, readGraphSource } from "../../../formats/graph/read.js";
import { streamInput } from "../../../io/input.js";
import type { Progress } from "../terminal.js";

export type { Loaded };
export type LoadOptions = Omit<FileOptions, "fileName">;

const MIB = 2 ** 20;

function watched(source: ByteSource, size: number, progress: Progress): ByteSource {
  let total = 0;
  return (buffer) => {
    const count = source(buffer);
    total += count;
    progress.show(
      `reading: ${size > 0 ? `${Math.floor((100 * total) / size)}%` : `${formatThousands(Math.floor(total / MIB))} MiB`}`,
    );
    return count;
  };
}

/** Reads a file or standard input in whichever format it has. */
export async function load(path: string, options: LoadOptions, progress: Progress): Promise<Loaded> {
  return streamInput(path, (source, size) =>
    readGraphSource(watched(source, size, progress), { ...options, fileName: path }, size),
  );
}
