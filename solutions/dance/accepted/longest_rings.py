# Merges as many cycles of one length as it can into each cycle of the root. d of length L merge
# exactly when gcd(dL, K) = d, and every such d is a multiple of the least, so greed loses nothing.
from collections import defaultdict
from math import gcd


def cycles_by_length(a):
    """Takes the permutation, a dict from marks to marks, apart into its cycles."""
    found = defaultdict(list)
    while a:
        mark, image = a.popitem()
        cycle = [mark, image]
        while cycle[-1] != mark:
            cycle.append(a.pop(cycle[-1]))
        found[len(cycle) - 1].append(cycle[:-1])
    return found


def root(a, k):
    arrow = {}
    for length, cycles in cycles_by_length(a).items():
        sizes = [d for d in range(1, len(cycles) + 1) if gcd(d * length, k) == d]
        while cycles:
            while sizes and sizes[-1] > len(cycles):
                sizes.pop()
            if not sizes:
                return ["Impossible"]
            # Neighbours in a cycle stand K places apart in the ring.
            ring = [0] * (sizes[-1] * length)
            for offset in range(sizes[-1]):
                for step, mark in enumerate(cycles.pop()):
                    ring[(offset + step * k) % len(ring)] = mark
            arrow.update(zip(ring, ring[1:] + ring[:1]))
    return [arrow[mark] for mark in sorted(arrow)]


n, k = map(int, input().split())
print(*root(dict(enumerate(map(int, input().split()), 1)), k))
