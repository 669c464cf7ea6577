# Mistake: sorts by the number of children. A child may have more of them than its parent.
n = int(input())
child_count = {member: len(input().split()) - 1 for member in range(1, n + 1)}
print(*sorted(child_count, key=child_count.get, reverse=True))
