# Mistake: takes the root of each cycle alone, and gives up when its length shares a factor with K.
import math
import sys

n, k, *a = map(int, sys.stdin.read().split())
arrows = [None] * n
for first in range(n):
    if arrows[first]:
        continue
    cycle = [first]
    while a[cycle[-1]] - 1 != first:
        cycle.append(a[cycle[-1]] - 1)
    if math.gcd(len(cycle), k) > 1:
        print("Impossible")
        sys.exit()
    stride = next(s for s in range(len(cycle)) if (s * k - 1) % len(cycle) == 0)
    for i, mark in enumerate(cycle):
        arrows[mark] = cycle[(i + stride) % len(cycle)] + 1
print(*arrows)
