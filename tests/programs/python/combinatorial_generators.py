def permutations(items):
    if not items:
        yield []
    for i, item in enumerate(items):
        for rest in permutations(items[:i] + items[i + 1:]):
            yield [item, *rest]


def combinations(items, k):
    if k == 0:
        return [()]
    return [(x,) + rest for i, x in enumerate(items) for rest in combinations(items[i + 1:], k - 1)]


def partitions(n, largest=None):
    if n == 0:
        yield ()
    for part in range(min(n, largest or n), 0, -1):
        yield from ((part,) + rest for rest in partitions(n - part, part))


print(["".join(p) for p in permutations("abc")], combinations(range(4), 2))
print(sum(all(i != x for i, x in enumerate(p)) for p in permutations(list(range(6)))))
print(list(partitions(5)), len(list(partitions(15))))
row = [1]
for n in range(70):
    if n < 7:
        print(" ".join(f"{x:2}" for x in row).center(24))
    row = [a + b for a, b in zip([0] + row, row + [0])]
print(row[35], sum(row) == 2 ** 70)
