# Mistake: sorts up to 80 blocks from rich in fours to poor, with no known characters at the ends.
# Even the richest block may open with a seven.
n = int(input())
positions = [str(i + 1) for i in range(2 * n)]
size = -(-2 * n // 80)


def rotated(k):
    print("?", " ".join(positions[k:] + positions[:k]), flush=True)
    return int(input()) + n * k


cuts = list(range(0, 2 * n, size))
replies = [rotated(k) for k in cuts]
before = [(reply - replies[0]) // (2 * n) for reply in replies] + [n]
blocks = [(before[i + 1] - before[i], positions[k : k + size]) for i, k in enumerate(cuts)]
blocks.sort(key=lambda block: len(block[1]) - 2 * block[0])
print("!", " ".join(position for _, block in blocks for position in block))
