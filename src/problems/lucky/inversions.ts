/** The pairs of a seven and a later four, when the hidden digits are taken in this order. */
export function countInversions(hidden: Uint8Array, order: Int32Array): number {
  let sevens = 0;
  let inversions = 0;
  for (let place = 0; place < order.length; place++) {
    // Of 4 and 7 only 7 is odd. A branch on shuffled digits would be mispredicted half the time.
    const isSeven = hidden[order[place]] & 1;
    sevens += isSeven;
    inversions += sevens * (1 - isSeven);
  }
  return inversions;
}
