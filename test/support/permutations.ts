/** Every permutation of 0 … n − 1, as plain arrays. */
export function allPermutations(n) {
  if (n === 0) return [[]];
  return allPermutations(n - 1).flatMap((shorter) =>
    Array.from({ length: n }, (_, place) => shorter.toSpliced(place, 0, n - 1)),
  );
}
