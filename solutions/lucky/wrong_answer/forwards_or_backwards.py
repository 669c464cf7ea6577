# Mistake: reads the string forwards or backwards, whichever has fewer inversions. 4774 is bad both ways.
n = int(input())
forwards = list(range(1, 2 * n + 1))
print("?", " ".join(map(str, forwards)), flush=True)
order = forwards if 2 * int(input()) <= n * n else forwards[::-1]
print("!", " ".join(map(str, order)))
