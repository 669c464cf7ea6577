import { decodeUtf8, decodeWestern } from "../text.js";
import { hashName } from "./hash-name.js";
import { NameList } from "./name-list.js";

/** Names, none empty, in one buffer that reaches at least 4 bytes past the last of them. */
export interface Spans {
  readonly view: DataView;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly count: number;
}

/** The most names that `internAll` takes: their slots and records must stay in the cache together. */
export const BATCH = 256;

const encoder = new TextEncoder();

/**
 * Numbers names in the order in which they are first seen. Names are equal when their bytes are.
 * Expected O(length) a name, whatever the names, and 28 to 48 bytes beside the name's own.
 */
export class NameTable {
  readonly list = new NameList();
  /** The names that are empty or hold a tab or a line break. Only `intern` can be given such. */
  readonly awkward = new Map<number, string>();
  /** Open addressing, at most half full. A slot is a hash and then its record plus 1, or 0 when free. */
  private slots = new Int32Array(4 * BATCH);
  private readonly hashes = new Int32Array(BATCH);
  private readonly records = new Int32Array(BATCH);
  private scratch = new Uint8Array(256);
  private scratchView = new DataView(this.scratch.buffer);

  get count(): number {
    return this.list.count;
  }

  /**
   * Sets `nodes[i]` to the node of name i. A look-up in a large table waits for memory twice: for the
   * slot and for the record. Each wait gets a loop without branches, in which the waits of a batch overlap.
   */
  internAll({ view, starts, ends, count }: Spans, nodes: Int32Array): void {
    const { hashes, records, slots, list } = this;
    const mask = slots.length - 2;
    for (let i = 0; i < count; i++) hashes[i] = hashName(view, starts[i], ends[i]);
    for (let i = 0; i < count; i++) records[i] = slots[(hashes[i] & mask) + 1];
    for (let i = 0; i < count; i++) records[i] = this.likelyRecord(hashes[i]);
    for (let i = 0; i < count; i++) nodes[i] = list.touch(records[i], ends[i] - starts[i]);
    for (let i = 0; i < count; i++) {
      nodes[i] = list.matches(records[i], view, starts[i], ends[i])
        ? list.nodeAt(records[i])
        : this.internBytes(hashes[i], view, starts[i], ends[i]);
    }
  }

  /** The node of a name, made if it is new. */
  intern(name: string): number {
    const length = this.encode(name);
    const node = this.internBytes(hashName(this.scratchView, 0, length), this.scratchView, 0, length);
    if (length === 0 || /[\t\n\r]/.test(name)) this.awkward.set(node, name);
    return node;
  }

  find(name: string): number | undefined {
    const length = this.encode(name);
    const entry =
      this.slots[this.probe(hashName(this.scratchView, 0, length), this.scratchView, 0, length) + 1];
    return entry === 0 ? undefined : this.list.nodeAt(entry - 1);
  }

  /**
   * A name as text, different for every node. Bytes that are not UTF-8 are read as Windows-1252, and
   * marked with U+FFFD where that spells another node's name.
   */
  text(node: number): string {
    this.reserve(this.list.lengthOf(node));
    const bytes = this.scratch.subarray(0, this.list.copy(node, this.scratchView, 0));
    const exact = decodeUtf8(bytes);
    if (exact !== undefined) return exact;
    let guess = decodeWestern(bytes);
    while (this.find(guess) !== undefined) guess += "\ufffd";
    return guess;
  }

  private internBytes(hash: number, view: DataView, start: number, end: number): number {
    const { slots, list } = this;
    const slot = this.probe(hash, view, start, end);
    if (slots[slot + 1] !== 0) return list.nodeAt(slots[slot + 1] - 1);
    slots[slot] = hash;
    slots[slot + 1] = list.append(view, start, end) + 1;
    if (list.count * 4 > slots.length) this.grow();
    return list.count - 1;
  }

  /** The first record with this hash; when there is none, the first of all, which will fail to match. */
  private likelyRecord(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === hash) return slots[slot + 1] - 1;
    }
    return 0;
  }

  /** The slot that holds this name, or the free one where it belongs. */
  private probe(hash: number, view: DataView, start: number, end: number): number {
    const { slots, list } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const entry = slots[slot + 1];
      if (entry === 0 || (slots[slot] === hash && list.matches(entry - 1, view, start, end))) return slot;
    }
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }

  /** Puts a name's UTF-8 in `scratch` and returns its length. */
  private encode(name: string): number {
    this.reserve(name.length * 3);
    return encoder.encodeInto(name, this.scratch).written;
  }

  private reserve(length: number): void {
    if (length + 4 <= this.scratch.length) return;
    this.scratch = new Uint8Array(length * 2);
    this.scratchView = new DataView(this.scratch.buffer);
  }
}
