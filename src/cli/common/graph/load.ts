import { type ByteSource, readAll, readUpTo, sourceOf, withPrefix } from "../../../base/bytes.js";
import { InputError } from "../../../base/input-error.js";
import { formatThousands } from "../../../base/quote.js";
import type { ColumnChoice } from "../../../formats/graph/columns.js";
import {
  detectFormat,
  type Format,
  pairsPerLine,
  refuseForeign,
} from "../../../formats/graph/detect-format.js";
import { readDocument } from "../../../formats/graph/document.js";
import type { GraphFile } from "../../../formats/graph/graph-file.js";
import { readPairs } from "../../../formats/graph/pairs/pairs.js";
import { SAMPLE_LENGTH } from "../../../formats/graph/table/layout.js";
import { foreignSyntax } from "../../../formats/graph/warnings.js";
import { utf8Bytes, utf8Source } from "../../../formats/text/encoding.js";
import { decodeAs, withUnixLines } from "../../../formats/text/text.js";
import { readInput, streamInput } from "../../../io/input.js";
import type { Progress } from "../terminal.js";

export interface LoadOptions {
  readonly from?: Format;
  readonly columns?: ColumnChoice;
  readonly encoding?: string;
}

export interface Loaded {
  readonly file: GraphFile;
  /** The input as it was saved. Pairs are streamed, and not kept. */
  readonly bytes?: Uint8Array;
}

type Opened = { file: GraphFile } | { format: Exclude<Format, "pairs">; bytes: Uint8Array };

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

function formatOf(path: string, sample: string, { from, columns }: LoadOptions): Format {
  const format = from ?? detectFormat(path, sample);
  if (!columns || format === "table" || format === "json") return format;
  if (!from && format === "pairs") return "table";
  throw new InputError(`expected a table or JSON for --columns, found ${format}`);
}

/** Reads pairs at once. The other readers must first be loaded, so they get the input's bytes. */
function open(path: string, source: ByteSource, options: LoadOptions): Opened {
  const head = readUpTo(source, SAMPLE_LENGTH);
  // A terminal would wait again if it were read after its end.
  const whole = head.length < SAMPLE_LENGTH ? sourceOf(head) : withPrefix(head, source);
  const start = utf8Bytes(head);
  refuseForeign(start);
  const sample = withUnixLines(new TextDecoder().decode(start));
  const format = formatOf(path, sample, options);
  if (format === "pairs") {
    const rules = { comments: true, pairsPerLine: options.from ? undefined : pairsPerLine(sample) };
    const file = readPairs(utf8Source(whole), rules);
    if (!options.from) file.notes.push(...foreignSyntax(sample));
    return { file };
  }
  return { format, bytes: readAll(whole) };
}

/** Reads a file or standard input in whichever format it has. */
export async function load(path: string, options: LoadOptions, progress: Progress): Promise<Loaded> {
  const { encoding, columns } = options;
  const saved = encoding === undefined ? undefined : readInput(path);
  const opened =
    saved && encoding
      ? open(path, sourceOf(decodeAs(saved, encoding)), options)
      : streamInput(path, (source, size) => open(path, watched(source, size, progress), options));
  if ("file" in opened) return opened;
  progress.show(`reading ${opened.format}`);
  return { file: await readDocument(opened.bytes, opened.format, columns), bytes: saved ?? opened.bytes };
}
