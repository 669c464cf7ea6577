# Mistake: numbers the positions from 0, so even its first query is not a permutation of 1 to 2n.
import sys

n = int(input())
print("?", *range(2 * n), flush=True)
reply = sys.stdin.readline()
if reply.strip():
    print("!", *sorted(range(2 * n), reverse=2 * int(reply) > n * n))
