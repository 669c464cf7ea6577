/** Multiplies in pairs, so that the factors stay of like size and fast multiplication applies. */
export function product(factors: readonly bigint[]): bigint {
  const queue = [1n, ...factors];
  for (let next = 0; next + 1 < queue.length; next += 2) queue.push(queue[next] * queue[next + 1]);
  return queue[queue.length - 1];
}

export function factorial(n: number): bigint {
  return product(Array.from({ length: n }, (_, index) => BigInt(index + 1)));
}
