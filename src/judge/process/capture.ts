/** Keeps the start and the end of a stream, however long it runs. */
export class Capture {
  private readonly head: Buffer;
  private readonly tail: Buffer;
  private total = 0;

  constructor(bytesAtEachEnd = 4096) {
    this.head = Buffer.alloc(bytesAtEachEnd);
    this.tail = Buffer.alloc(bytesAtEachEnd);
  }

  add(bytes: Uint8Array): void {
    const room = this.head.length;
    if (this.total < room) this.head.set(bytes.subarray(0, room - this.total), this.total);
    const latest = bytes.subarray(-room);
    this.tail.copyWithin(0, latest.length).set(latest, room - latest.length);
    this.total += bytes.length;
  }

  /** A line of `[...]` stands for what was dropped. */
  text(): string {
    const head = this.head.subarray(0, this.total);
    const tail = this.tail.subarray(Math.max(0, this.tail.length - (this.total - head.length)));
    const gap = Buffer.from(this.total > head.length + tail.length ? "\n[...]\n" : "");
    return Buffer.concat([head, gap, tail]).toString();
  }
}
