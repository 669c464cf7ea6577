# Mistake: takes a line with a lone 0 for the end of the input. It is a member with no children.
n = int(input())
parents = {member: set() for member in range(1, n + 1)}
for member in parents:
    line = input().split()
    if line == ["0"]:
        break
    for child in line[:-1]:
        parents[int(child)].add(member)
order = []
while len(order) < n:
    order += [m for m in parents if m not in order and parents[m].issubset(order)]
print(*order)
