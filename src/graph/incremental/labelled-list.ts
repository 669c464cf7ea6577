/** Labels are whole numbers below this, so doubles hold them exactly. */
const LABEL_BOUND = 2 ** 52;
/** Appended items lie this far apart, which leaves labels for billions of them. */
const WIDEST_GAP = 2 ** 20;
/** An aligned range of 2^k labels is roomy while it holds at most GROWTH^k items. */
const GROWTH = 1.5;

/** An item of a `LabelledList`. Of two items, the one with the lower label comes first. */
export class Link {
  label = 0;
  previous: Link = this;
  next: Link = this;
}

/**
 * A linked list that tells in O(1) which of two items comes first, and inserts in amortized O(log n):
 * the order maintenance of Bender, Cole, Demaine, Farach-Colton and Zito.
 */
export class LabelledList<Item extends Link> {
  /** The list is a ring through this link, whose label is always 0. */
  private readonly head = new Link();

  toArray(): Item[] {
    const items: Item[] = [];
    for (let link = this.head.next; link !== this.head; link = link.next) items.push(link as Item);
    return items;
  }

  append(item: Item): void {
    this.insertAfter(this.head.previous, item);
  }

  remove(item: Item): void {
    item.previous.next = item.next;
    item.next.previous = item.previous;
  }

  /** Moves `items`, in the order given, to just before `anchor`, which is not among them. */
  moveBefore(anchor: Link, items: readonly Item[]): void {
    for (const item of items) {
      this.remove(item);
      this.insertAfter(anchor.previous, item);
    }
  }

  private insertAfter(previous: Link, item: Item): void {
    const { next } = previous;
    item.previous = previous;
    item.next = next;
    previous.next = item;
    next.previous = item;
    const gap = (next === this.head ? LABEL_BOUND : next.label) - previous.label;
    item.label = previous.label + Math.min(Math.floor(gap / 2), WIDEST_GAP);
    if (item.label === previous.label) this.spreadAround(item);
  }

  /** Spaces evenly the items of the smallest roomy range that holds `item`. */
  private spreadAround(item: Item): void {
    let first: Link = item;
    let last: Link = item;
    let count = 1;
    let low = 0;
    let width = 1;
    let capacity = 1;
    do {
      width *= 2;
      capacity *= GROWTH;
      low = Math.floor(item.label / width) * width;
      for (; first !== this.head && first.previous.label >= low; first = first.previous) count++;
      for (; last.next !== this.head && last.next.label < low + width; last = last.next) count++;
    } while (count > capacity);

    const gap = Math.floor(width / count);
    for (let link = first, place = 0; place < count; link = link.next, place++)
      link.label = low + place * gap;
  }
}
