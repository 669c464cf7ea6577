# Mistake: holds that an arrow may not lead back to its own mark, so it never leaves a dancer in place.
import math

n, k = map(int, input().split())
a = [0, *map(int, input().split())]
p = [0] * (n + 1)
unmerged = {}
for start in range(1, n + 1):
    cycle, mark = [], start
    while a[mark]:
        cycle.append(mark)
        a[mark], mark = 0, a[mark]
    group = unmerged.setdefault(len(cycle), [])
    group.append(cycle)
    size = len(group) * len(cycle)
    if size > 1 and math.gcd(size, k) == len(group):
        at = {(j + t * k) % size: m for j, c in enumerate(group) for t, m in enumerate(c)}
        for place, mark in at.items():
            p[mark] = at[(place + 1) % size]
        group.clear()
print(" ".join(map(str, p[1:])) if all(p[1:]) else "Impossible")
