# Mistake: orders by breadth-first depth, the shortest line of descent. The longest one decides.
n = int(input())
children = {member: [int(word) for word in input().split()[:-1]] for member in range(1, n + 1)}
order = [member for member in children if all(member not in row for row in children.values())]
for member in order:
    order.extend([child for child in children[member] if child not in order])
print(*order)
