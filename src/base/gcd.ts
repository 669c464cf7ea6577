/** The greatest common divisor of two safe integers that are not negative. gcd(a, 0) is a. */
export function gcd(a: number, b: number): number {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}
