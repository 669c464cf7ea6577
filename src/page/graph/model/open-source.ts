// From a file's bytes to its graph, or to why it was not read and the ways on.
import { giveWay } from "../../../analysis/kinds/give-way.js";
import { refuseOverlaps } from "../../../analysis/kinds/refuse-overlaps.js";
import { withKinds } from "../../../analysis/kinds/with-kinds.js";
import { type ByteSource, sourceOf } from "../../../base/bytes.js";
import { InputError } from "../../../base/input-error.js";
import { AmbiguityError, type Reading } from "../../../read/common/ambiguity-error.js";
import type { Preview } from "../../../read/common/preview.js";
import type { ReadFault } from "../../../read/faults.js";
import { skipLines } from "../../../read/file-text.js";
import { type Loaded, readGraphSource } from "../../../read/read.js";
import { findTextStart } from "../../../read/schema/find-start.js";
import { previewOf } from "../../../read/schema/header.js";
import { firstLines } from "../../../read/schema/sample.js";
import { decodeRoughly, encodingOf } from "../../../text/encoding.js";
import type { TextFault } from "../../../text/faults.js";
import { withUnixLines } from "../../../text/text.js";
import { showable } from "../../../write/picture.js";
import type { ReadingOptions, Source } from "../opening.js";
import { fromSnapshot } from "../snapshot.js";
import { Explorer } from "./explorer.js";
import { type Message, messageOf } from "./message.js";

/** A way to read a file, as data that each language words. */
export interface Offer extends Omit<Reading, "description"> {
  /** A word of the file, as the offered encoding reads it. */
  readonly word?: string;
}

export interface Refusal {
  readonly cause: Message;
  /** Whether an option would settle it. */
  readonly isQuestion: boolean;
  /** The best first. */
  readonly offers: readonly Offer[];
}

export interface Outcome {
  /** Empty for a file that is not text. */
  readonly firstLines: readonly string[];
  /** Absent for a file that has no columns. */
  readonly preview?: Preview;
  readonly refusal?: Refusal;
}

const SHOWN_LINES = 6;
const SHOWN_BYTES = 4096;
/** Progress is told in this many steps. */
const STEPS = 50;

/** Empty for a file that is not text. */
function startOf(bytes: Uint8Array, { encoding: label }: ReadingOptions): string {
  const { encoding, body } = encodingOf(bytes.subarray(0, SHOWN_BYTES), label);
  const text = withUnixLines(decodeRoughly(body, encoding));
  return text.includes("\0") || text.startsWith("%PDF-") ? "" : text.trimEnd();
}

function shownLines(text: string): string[] {
  return text.split("\n", text ? SHOWN_LINES : 0).map((line) => showable(line.replaceAll("\t", "    ")));
}

function watched(bytes: Uint8Array, onProgress: (share: number) => void): ByteSource {
  const source = sourceOf(bytes);
  let [total, told] = [0, 0];
  return (buffer) => {
    const count = source(buffer);
    total += count;
    if (total - told > bytes.length / STEPS) {
      told = total;
      onProgress(total / bytes.length);
    }
    return count;
  };
}

function encodingOffers({ fault }: Message): Offer[] {
  const known = fault as TextFault | ReadFault | undefined;
  if (known?.kind === "unmarked-utf-16") return [{ options: { encoding: known.encoding } }];
  if (known?.kind !== "not-utf-8") return [];
  return known.spellings.map(({ encoding, word }) => ({ options: { encoding }, word }));
}

function refusalOf(error: InputError): Refusal {
  const cause = messageOf(error);
  if (error instanceof AmbiguityError) return { cause, isQuestion: true, offers: error.readings };
  const offers = encodingOffers(cause);
  return { cause, isQuestion: offers.length > 0, offers };
}

/** Reads a graph as `ordino sort` does, and keeps the edges that it orders. Without an explorer there is a refusal. */
export async function openSource(
  bytes: Uint8Array,
  { name, isSnapshot, options }: Omit<Source, "content">,
  onProgress: (share: number) => void,
): Promise<Outcome & { readonly explorer?: Explorer }> {
  let preview: Preview | undefined;
  const onPreview = (own: Preview | undefined): void => {
    preview = own;
  };
  try {
    const told = { ...options, fileName: name, pedigree: true, needsText: true, onPreview };
    const loaded: Loaded = isSnapshot
      ? { file: fromSnapshot(bytes, options) }
      : await readGraphSource(watched(bytes, onProgress), told, bytes.length);
    refuseOverlaps(loaded.file);
    const { file, notes } = giveWay(withKinds(loaded.file, options.kinds));
    file.notes.push(...notes);
    const start = isSnapshot ? "" : startOf(loaded.bytes ?? bytes, options);
    return {
      firstLines: shownLines(start),
      preview,
      explorer: new Explorer({ ...loaded, file }, name, options.kinds),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const start = isSnapshot ? "" : startOf(bytes, options);
    // Words that may be pairs may be columns too.
    if (error instanceof AmbiguityError && error.firstRows.length > 0)
      preview ??= previewOf(findTextStart(firstLines(skipLines(start, options.skip)), options));
    return { firstLines: shownLines(start), preview, refusal: refusalOf(error) };
  }
}
