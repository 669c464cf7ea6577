# Mistake: answers with the best of 40 shuffles. Few inversions in all promise nothing about a prefix.
import random

rng = random.Random(1)
positions = list(map(str, range(1, 2 * int(input()) + 1)))
tried = []
for _ in range(40):
    rng.shuffle(positions)
    line = " ".join(positions)
    print("?", line, flush=True)
    tried.append((int(input()), line))
print("!", min(tried)[1])
