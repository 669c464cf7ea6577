# Mistake: keeps 100 slots and numbers members from 1, so member 100 falls off the end.
n = int(input())
children = [[] for _ in range(100)]
waiting = [0] * 100
for member in range(1, n + 1):
    children[member] = list(map(int, input().split()))[:-1]
    for child in children[member]:
        waiting[child] += 1
ready = [member for member in range(1, n + 1) if waiting[member] == 0]
for member in ready:
    for child in children[member]:
        waiting[child] -= 1
        if waiting[child] == 0:
            ready.append(child)
print(*ready)
