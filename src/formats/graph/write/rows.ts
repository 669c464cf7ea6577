// The user's own table in a new order: its very bytes, whatever its encoding, quoting and line ends.
import { IntList } from "../../../base/int-list.js";
import { buildAdjacency } from "../../../graph/internal/adjacency.js";
import type { Rows } from "../graph-file.js";
import { type Arrangement, placesOf } from "./arrangement.js";

const LF = 10;
const CR = 13;

/** How a line end is spelt. No encoding but UTF-16 uses its bytes inside other characters. */
interface Units {
  readonly width: number;
  readonly at: (offset: number) => number;
}

function unitsOf(bytes: Uint8Array): Units {
  const isLittle = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const isBig = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  if (!isLittle && !isBig) return { width: 1, at: (offset) => bytes[offset] };
  const [low, high] = isLittle ? [0, 1] : [1, 0];
  return { width: 2, at: (offset) => bytes[offset + low] | (bytes[offset + high] << 8) };
}

function markLength(bytes: Uint8Array, { width, at }: Units): number {
  if (width === 2) return at(0) === 0xfeff ? 2 : 0;
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
}

/** The offset after each line end, with the start of the text first, and the bytes of the first line end. */
function findLines(bytes: Uint8Array): { ends: Int32Array; newline: Uint8Array } {
  const units = unitsOf(bytes);
  const { width, at } = units;
  const ends = new IntList();
  ends.push(markLength(bytes, units));
  let newline: Uint8Array | undefined;
  for (let offset = 0; offset < bytes.length; offset += width) {
    if (at(offset) !== LF && at(offset) !== CR) continue;
    const start = offset;
    if (at(offset) === CR && at(offset + width) === LF) offset += width;
    newline ??= bytes.subarray(start, offset + width);
    ends.push(offset + width);
  }
  return { ends: ends.view(), newline: newline ?? bytes.subarray(0, 0) };
}

/** The rows of the nodes in the arrangement, in its order. Rows of one node keep theirs. */
function sortedRows({ owners }: Rows, arrangement: Arrangement): Int32Array {
  const placeOf = placesOf(arrangement);
  const kept = [...owners.keys()].filter((row) => placeOf[owners[row]] >= 0);
  return buildAdjacency(
    arrangement.order.length,
    kept.map((row) => placeOf[owners[row]]),
    kept,
  ).targets;
}

/** The table in `bytes` with its rows sorted. The title and the header stay on top. */
export function sortedTable(
  arrangement: Arrangement,
  rows: Rows,
  bytes: Uint8Array,
  _options: { readonly addMissing?: boolean } = {},
): Uint8Array {
  const { ends, newline } = findLines(bytes);
  const endOf = (row: number): number =>
    ends[row < 0 ? rows.headerLines : rows.lastLines[row]] ?? bytes.length;
  const output = new Uint8Array(bytes.length + newline.length);
  let length = 0;
  const add = (piece: Uint8Array): void => {
    output.set(piece, length);
    length += piece.length;
  };
  add(bytes.subarray(0, endOf(-1)));
  for (const row of sortedRows(rows, arrangement)) {
    add(bytes.subarray(endOf(row - 1), endOf(row)));
    if (rows.lastLines[row] >= ends.length) add(newline);
  }
  add(bytes.subarray(endOf(rows.lastLines.length - 1)));
  return output.subarray(0, length);
}
