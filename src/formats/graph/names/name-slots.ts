import { hashName, tailWord } from "./hash-name.js";
import type { NameList } from "./name-list.js";

/** A name of up to this many bytes lies in its slot, which spares a second wait for memory. */
export const SHORT = 8;

/** A slot is a tag, its node plus 1 (0 when free), and then a short name's two words or a long one's record. */
const SLOT = 4;
const NODE = 1;
const LOW = 2;
const HIGH = 3;
const RECORD = LOW;
const FORGOTTEN = -1;

/** 28 bits of a name's hash above 4 of its length, so that short names with one tag are equally long. */
export function tagOf(view: DataView, start: number, end: number): number {
  return (hashName(view, start, end) & ~15) | Math.min(end - start, 15);
}

/** The word at `start` of a name that ends at `end`, padded with 0. */
function wordAt(view: DataView, start: number, end: number): number {
  if (start >= end) return 0;
  return end - start >= 4 ? view.getInt32(start, true) : tailWord(view, start, end);
}

function homeOf(tag: number, slots: Int32Array): number {
  return (tag >>> 2) & (slots.length - SLOT);
}

/** A hash table from the names of a list to their nodes: open addressing, at most half full. */
export class NameSlots {
  private slots = new Int32Array(256 * SLOT);
  private used = 0;

  constructor(private readonly list: NameList) {}

  /** Brings the first slot for a tag into the cache. The result means nothing. */
  touch(tag: number): number {
    return this.slots[homeOf(tag, this.slots) + NODE];
  }

  /** The record of the first long name with this tag, or else record 0. */
  likelyRecord(tag: number): number {
    const { slots } = this;
    if ((tag & 15) <= SHORT) return 0;
    for (let slot = homeOf(tag, slots); slots[slot + NODE] !== 0; slot = (slot + SLOT) & (slots.length - 1)) {
      if (slots[slot] === tag) return slots[slot + RECORD];
    }
    return 0;
  }

  /** The node of a name, or, when it has none, the bitwise complement of the free slot where it belongs. */
  find(tag: number, view: DataView, start: number, end: number): number {
    const { slots, list } = this;
    for (let slot = homeOf(tag, slots); ; slot = (slot + SLOT) & (slots.length - 1)) {
      if (slots[slot + NODE] === 0) return ~slot;
      if (slots[slot] !== tag) continue;
      const isSame =
        end - start > SHORT
          ? list.matches(slots[slot + RECORD], view, start, end)
          : slots[slot + LOW] === wordAt(view, start, end) &&
            slots[slot + HIGH] === wordAt(view, start + 4, end);
      if (isSame) return slots[slot + NODE] - 1;
    }
  }

  /** The node of a name, which joins the list if it is new. */
  intern(tag: number, view: DataView, start: number, end: number): number {
    const found = this.find(tag, view, start, end);
    if (found >= 0) return found;
    const { slots, list } = this;
    const slot = ~found;
    const record = list.append(view, start, end);
    slots[slot] = tag;
    slots[slot + NODE] = list.count;
    slots[slot + LOW] = end - start > SHORT ? record : wordAt(view, start, end);
    slots[slot + HIGH] = wordAt(view, start + 4, end);
    if (++this.used * 2 * SLOT > slots.length) this.grow();
    return list.count - 1;
  }

  /** A forgotten name keeps its slot, so that others are still found past it, under a tag that it can never have. */
  renumber(numbers: Int32Array): void {
    const { slots } = this;
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + NODE] <= 0) continue;
      const number = numbers[slots[slot + NODE] - 1];
      slots[slot + NODE] = number < 0 ? FORGOTTEN : number + 1;
      if (number < 0) slots[slot] ^= 1 << 31;
    }
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + NODE] === 0) continue;
      let slot = homeOf(old[from], slots);
      while (slots[slot + NODE] !== 0) slot = (slot + SLOT) & (slots.length - 1);
      for (let field = 0; field < SLOT; field++) slots[slot + field] = old[from + field];
    }
    this.slots = slots;
  }
}
