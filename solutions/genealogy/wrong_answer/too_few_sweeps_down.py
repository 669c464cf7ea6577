# Mistake: sweeps from member N down to member 1 only 64 times. A shuffled chain of 100 needs about 50
# sweeps and a reversed one needs 1, but a chain that is numbered from the eldest down needs 99.
n = int(input())
children = [[int(word) - 1 for word in input().split()[:-1]] for _ in range(n)]
depth = [0] * n
for _ in range(64):
    for member in reversed(range(n)):
        for child in children[member]:
            depth[child] = max(depth[child], depth[member] + 1)
print(*(member + 1 for member in sorted(reversed(range(n)), key=depth.__getitem__)))
