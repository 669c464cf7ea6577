# Shuffles the positions and counts the fours in blocks. Then it takes single characters out of their
# blocks, a ring of them a query, until the blocks can be lined up safely whatever is inside them.
import random

n = int(input())
rng = random.Random(74)
layout = [str(position) for position in range(1, 2 * n + 1)]
rng.shuffle(layout)
ring_bits = (n + 1).bit_length() - 1
span = 2**ring_bits - 1
block_size = int((2 * n * ring_bits) ** 0.5)


def inversions(order):
    print("? " + " ".join(order), flush=True)
    return int(input())


base = inversions(layout)


def fours_before(k):
    """Turning the layout left by k moves the fours among its first k by 2n - k, and the others by -k."""
    if k == 0 or k >= 2 * n:
        return min(k, n)
    return (inversions(layout[k:] + layout[:k]) - base + n * k) // (2 * n)


def moved_by_turning(ring):
    """How far the fours move in all when each place of the ring passes its character to the next."""
    order = layout[:]
    for here, there in zip(ring, ring[1:] + ring[:1]):
        order[there] = layout[here]
    return inversions(order) - base


def read_ring(start):
    """Steps of 1, 2, 4, ... spell the characters in binary, unless all are alike and nothing moves."""
    ring = [start + 2**bit - 1 for bit in range(ring_bits + 1)]
    moved = moved_by_turning(ring)
    last = moved < 0 if moved else (moved_by_turning([0, ring[-1]]) == 0) == first_is_four
    bits = moved + last * (2 * span + 1)
    return [(place, bits >> bit & 1) for bit, place in enumerate(ring)]


def safe_line_up():
    """Known fours, blocks rich in fours, the other blocks, known sevens; None if that could still fail."""

    def rank(block):
        sevens = len(unread[block]) - fours[block]
        return (0, sevens) if fours[block] >= sevens else (1, -fours[block])

    blocks = sorted(range(len(fours)), key=rank)
    surplus = len(known[1])
    for block in blocks:
        sevens = len(unread[block]) - fours[block]
        if surplus < sevens:
            return None
        surplus += fours[block] - sevens
    return known[1] + [place for block in blocks for place in unread[block]] + known[0]


first_is_four = fours_before(1)
starts = range(0, 2 * n, block_size)
counts = [fours_before(start) for start in starts] + [n]
fours = [after - before for before, after in zip(counts, counts[1:])]
unread = [set(range(start, min(start + block_size, 2 * n))) for start in starts]
known = ([], [])  # the places of sevens and of fours

answer = safe_line_up()
while not answer:
    target = rng.choice(sorted(rng.choice([block for block in unread if block])))
    for place, is_four in read_ring(target if target < n else target - span):
        if place in unread[place // block_size]:
            unread[place // block_size].remove(place)
            fours[place // block_size] -= is_four
            known[is_four].append(place)
    answer = safe_line_up()
print("! " + " ".join(layout[place] for place in answer))
