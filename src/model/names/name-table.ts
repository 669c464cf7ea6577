import { decode, undecodable } from "../../text/encoding.js";
import { FaultError } from "../../text/fault.js";
import { TEXT_FAULTS } from "../../text/faults.js";
import { hashName, SHORT, SLACK } from "./hash-name.js";
import { NameList } from "./name-list.js";
import { NameSlots } from "./name-slots.js";

/** Names in one buffer that reaches at least `SLACK` bytes past the last of them. */
export interface Spans {
  readonly view: DataView;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly count: number;
}

/** The most names that `internAll` takes: their slots and records must stay in the cache together. */
export const BATCH = 256;

/** With no more names than this, look-ups wait too little for fetching ahead to pay. */
const MAX_CACHED = 1 << 16;

/** Blank lines and repeats can make a forecast wrong, so it takes no more than 64 MiB. */
const MAX_EXPECTED = 1 << 21;

const encoder = new TextEncoder();

/** Of a text without surrogates. */
function utf8Length(text: string): number {
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    length += code < 0x80 ? 1 : code < 0x800 ? 2 : 3;
  }
  return length;
}

/**
 * Numbers names in the order in which they are first seen. Names are equal when their bytes are.
 * Expected O(length) a name, whatever the names, and about 40 to 80 bytes beside the name's own.
 */
export class NameTable {
  readonly list = new NameList();
  /** The names that are empty or hold a tab or a line break. Only `intern` can be given such. */
  readonly awkward = new Map<number, string>();
  private readonly slots = new NameSlots(this.list);
  private readonly hashes = new Int32Array(BATCH);
  private readonly starts = new Int32Array(BATCH);
  private readonly ends = new Int32Array(BATCH);
  private scratch = new Uint8Array(256);
  private scratchView = new DataView(this.scratch.buffer);

  get count(): number {
    return this.list.count;
  }

  /** Says that about `count` names are to come. */
  expect(count: number): void {
    this.slots.reserve(Math.min(count, MAX_EXPECTED));
  }

  /** Sets `nodes[i]` to the node of name i. */
  internAll(spans: Spans, nodes: Int32Array): void {
    const { hashes, slots } = this;
    const { view, starts, ends, count } = spans;
    const isLarge = this.count > MAX_CACHED;
    if (isLarge) this.fetchAll(spans, nodes);
    for (let i = 0; i < count; i++) {
      const start = starts[i];
      const end = ends[i];
      const hash = isLarge ? hashes[i] : hashName(view, start, end);
      const found = slots.find(hash, view, start, end);
      nodes[i] = found >= 0 ? found : slots.add(~found, hash, view, start, end);
    }
  }

  /** The nodes of up to `BATCH` names, none of them empty. Several times faster than one `intern` after another. */
  internEach(names: readonly string[]): Int32Array {
    const text = names.join("");
    if (/[\t\n\r\ud800-\udfff]/.test(text)) return Int32Array.from(names, (name) => this.intern(name));
    this.reserve(text.length * 3);
    const { starts, ends } = this;
    const isAscii = encoder.encodeInto(text, this.scratch).written === text.length;
    for (let i = 0, end = 0; i < names.length; i++) {
      starts[i] = end;
      end += isAscii ? names[i].length : utf8Length(names[i]);
      ends[i] = end;
    }
    const nodes = new Int32Array(names.length);
    this.internAll({ view: this.scratchView, starts, ends, count: names.length }, nodes);
    return nodes;
  }

  /**
   * Sets `hashes`. A look-up in a large table waits for its slot to come from memory, and then for a long
   * name's record. Each gets a loop of its own, in which the waits overlap. `nodes` is scratch.
   */
  private fetchAll({ view, starts, ends, count }: Spans, nodes: Int32Array): void {
    const { hashes, slots, list } = this;
    let longest = 0;
    for (let i = 0; i < count; i++) {
      const start = starts[i];
      const end = ends[i];
      hashes[i] = hashName(view, start, end);
      longest = Math.max(longest, end - start);
    }
    slots.fetch(hashes, count);
    if (longest > SHORT) {
      for (let i = 0; i < count; i++) nodes[i] = slots.likelyRecord(hashes[i]);
      for (let i = 0; i < count; i++) nodes[i] = list.touch(nodes[i], ends[i] - starts[i]);
    }
  }

  /** The node of a name, made if it is new. */
  intern(name: string): number {
    const length = this.encode(name);
    const hash = hashName(this.scratchView, 0, length);
    const found = this.slots.find(hash, this.scratchView, 0, length);
    if (found >= 0) return found;
    const node = this.slots.add(~found, hash, this.scratchView, 0, length);
    if (length === 0 || /[\t\n\r]/.test(name)) this.awkward.set(node, name);
    return node;
  }

  find(name: string): number | undefined {
    const length = this.encode(name);
    const node = this.slots.find(hashName(this.scratchView, 0, length), this.scratchView, 0, length);
    return node >= 0 ? node : undefined;
  }

  /** A name's bytes, good until the next call of any method. */
  bytes(node: number): Uint8Array {
    this.reserve(this.list.lengthOf(node));
    return this.scratch.subarray(0, this.list.copy(node, this.scratchView, 0));
  }

  /** Refuses a name that is not UTF-8, which only pairs can have. */
  text(node: number): string {
    const bytes = this.bytes(node);
    const text = decode(bytes, "utf-8");
    if (text !== undefined) return text;
    // The line of a name is not kept.
    throw new FaultError(TEXT_FAULTS, undecodable(bytes, "utf-8").fault);
  }

  /** Gives each node the number `numbers[node]`, one to each below `count`, and forgets those with a negative one. */
  renumber(numbers: Int32Array, count: number): void {
    this.list.renumber(numbers, count);
    this.slots.renumber(numbers);
    const awkward = [...this.awkward];
    this.awkward.clear();
    for (const [node, name] of awkward) if (numbers[node] >= 0) this.awkward.set(numbers[node], name);
  }

  /** Puts a name's UTF-8 in `scratch`, and returns its length. */
  private encode(name: string): number {
    this.reserve(name.length * 3);
    const { scratch } = this;
    // For a short name in ASCII, calling the encoder costs more than copying.
    for (let index = 0; index < name.length; index++) {
      const code = name.charCodeAt(index);
      if (code > 0x7f) return encoder.encodeInto(name, scratch).written;
      scratch[index] = code;
    }
    return name.length;
  }

  private reserve(length: number): void {
    if (length + SLACK <= this.scratch.length) return;
    const larger = new Uint8Array(length * 2);
    larger.set(this.scratch);
    this.scratch = larger;
    this.scratchView = new DataView(this.scratch.buffer);
  }
}
