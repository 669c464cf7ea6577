/** A growing list of 32-bit integers. Its memory follows what was pushed, never what a header claims. */
export class IntList {
  /** The storage: valid below `length`, and replaced when the list grows. */
  values: Int32Array = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.grow();
    this.values[this.length++] = value;
  }

  /** The integers so far, sharing the list's memory. */
  view(): Int32Array {
    return this.values.subarray(0, this.length);
  }

  /** Makes room for `capacity` integers in all. */
  reserve(capacity: number): void {
    if (capacity <= this.values.length) return;
    const larger = new Int32Array(capacity);
    larger.set(this.values);
    this.values = larger;
  }

  /** Pages never written cost nothing, so growing fourfold leaves less garbage than doubling. */
  private grow(): void {
    this.reserve(this.length * (this.length < 2 ** 24 ? 4 : 2));
  }
}
