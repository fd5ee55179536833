class Fenwick:
    def __init__(self, values):
        self.tree = [0] * (len(values) + 1)
        for i, value in enumerate(values):
            self.add(i, value)

    def add(self, i, amount):
        i += 1
        while i < len(self.tree):
            self.tree[i] += amount
            i += i & -i

    def prefix(self, i):
        total = 0
        while i > 0:
            total += self.tree[i]
            i &= i - 1
        return total

    def __getitem__(self, span):
        start, stop, _ = span.indices(len(self.tree) - 1)
        return self.prefix(stop) - self.prefix(start)


sums = Fenwick([(-3) ** n for n in range(50)])
print(sums[:5], sums[10:20], sums[-3:], sums[:])
sums.add(2, 0.5)
print(sums[:2], sums[:5])

order = [i * 17 % 64 for i in range(64)]
seen, inversions = Fenwick([0] * 64), 0
for value in order:
    inversions += seen[value:]
    seen.add(value, 1)
print(inversions)
