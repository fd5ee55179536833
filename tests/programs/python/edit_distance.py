def distance(a: str, b: str) -> int:
    previous = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        current = [i]
        for j, y in enumerate(b, start=1):
            current.append(min(previous[j] + 1, current[-1] + 1, previous[j - 1] + (x != y)))
        previous = current
    return previous[-1]


def common(a: str, b: str) -> str:
    best: dict[tuple[int, int], str] = {}
    for i in reversed(range(len(a))):
        for j in range(len(b) - 1, -1, -1):
            if a[i] == b[j]:
                best[i, j] = a[i] + best.get((i + 1, j + 1), "")
            else:
                best[i, j] = max(best.get((i + 1, j), ""), best.get((i, j + 1), ""), key=len)
    return best.get((0, 0), "")


for a, b in [("kitten", "sitting"), ("", "abc"), ("naïve café", "naive cafe"), ("flaw", "lawn")]:
    print(f"{a!r:14}{b!r:14}{distance(a, b):3} {common(a, b)}")
words = "separate desperate operate temperate generate".split()
print(sorted(words, key=lambda word: distance("seperate", word)))
