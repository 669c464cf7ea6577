# Mistake: groups the marks into cycles with a recursive union-find that has no ranks. On shuffled marks
# its trees stay shallow, but a long cycle on marks in order makes one path, too deep for Python.
from collections import defaultdict
from math import gcd

n, k = map(int, input().split())
a = [int(word) - 1 for word in input().split()]
parent = list(range(n))


def find(mark):
    if parent[mark] != mark:
        parent[mark] = find(parent[mark])
    return parent[mark]


for mark in range(n):
    parent[find(mark)] = find(a[mark])
lengths = defaultdict(int)
for mark in range(n):
    lengths[find(mark)] += 1
leaders = defaultdict(list)
for leader, length in lengths.items():
    leaders[length].append(leader)

arrow = {}
for length, starts in leaders.items():
    group = gcd(length**30, k)
    if len(starts) % group:
        print("Impossible")
        break
    while starts:
        ring = [0] * (group * length)
        for offset in range(group):
            mark = starts.pop()
            for step in range(length):
                ring[(offset + step * k) % len(ring)] = mark
                mark = a[mark]
        arrow.update(zip(ring, ring[1:] + ring[:1]))
else:
    print(*(arrow[mark] + 1 for mark in range(n)))
