# Kahn's algorithm: a member is ready to speak once all of their parents have spoken.
from collections import deque

n = int(input())
members = range(1, n + 1)
children = {member: [int(word) for word in input().split()[:-1]] for member in members}

parents_left = dict.fromkeys(members, 0)
for member in members:
    for child in children[member]:
        parents_left[child] += 1

ready = deque(member for member in members if parents_left[member] == 0)
order = []
while ready:
    member = ready.popleft()
    order.append(member)
    for child in children[member]:
        parents_left[child] -= 1
        if parents_left[child] == 0:
            ready.append(child)
print(*order)
