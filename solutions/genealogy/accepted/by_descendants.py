# A parent has more descendants than any of its children, so sorting by that number is enough.
n = int(input())
below = [sum(1 << int(child) - 1 for child in input().split()[:-1]) for _ in range(n)]
for middle in range(n):
    for member in range(n):
        if below[member] >> middle & 1:
            below[member] |= below[middle]
order = sorted(range(n), key=lambda member: bin(below[member]).count("1"))
print(*(member + 1 for member in reversed(order)))
