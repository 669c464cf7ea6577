// Definitions, written out with no cleverness, for the engine to be compared with.
import { allPermutations } from "../support/permutations.js";

export const upTo = (n) => Array.from({ length: n }, (_, index) => index);

/** Every permutation of up to 7 points. */
export const SMALL = upTo(8).flatMap(allPermutations);

export const followedBy = (first, second) => Array.from(first, (image) => second[image]);

/** By repeated squaring, which knows nothing of cycles. */
export function naivePower(permutation, exponent) {
  let k = BigInt(exponent);
  let square = Array.from(permutation);
  if (k < 0n) {
    for (let point = 0; point < square.length; point++) square[permutation[point]] = point;
    k = -k;
  }
  let result = upTo(permutation.length);
  for (; k > 0n; k >>= 1n) {
    if (k & 1n) result = followedBy(result, square);
    square = followedBy(square, square);
  }
  return result;
}

export function naiveCycles(permutation) {
  const seen = new Set();
  const found = [];
  for (let first = 0; first < permutation.length; first++) {
    const cycle = [];
    for (let point = first; !seen.has(point); point = permutation[point]) {
      seen.add(point);
      cycle.push(point);
    }
    if (cycle.length > 0) found.push(cycle);
  }
  return found;
}

/** A permutation with cycles of these lengths, on consecutive points. */
export function withCycles(lengths) {
  const images = [];
  for (const length of lengths) {
    const first = images.length;
    for (let place = 1; place <= length; place++) images.push(first + (place % length));
  }
  return images;
}

/** The same cycles on other points: point i becomes `names[i]`. */
export function renamed(permutation, names) {
  const images = new Array(permutation.length);
  for (let point = 0; point < images.length; point++) images[names[point]] = names[permutation[point]];
  return images;
}

export const factorial = (n) => upTo(n).reduce((product, index) => product * BigInt(index + 1), 1n);
