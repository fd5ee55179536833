"""Generator expressions that a built-in consumes at once, and built-in values' special methods."""


def noisy(value):
    print("saw", value)
    return value


def sums(values, scale):
    return sum(x * scale for x in values), sum(x / 2 for x in values), sum(x > 1 for x in values)


print(sums([], 0.5), sums([1, 2, 3], 0.5), sum(-0.0 for _ in range(2)))
print(any(noisy(x) > 1 for x in [1, 2, 3]), all(noisy(x) for x in [1, 0, 3]))
print(any(x for x in []), all(x for x in []), "-".join(str(x) for x in range(3) if x != 1))
print([f() for f in tuple(lambda: n for n in range(3))])  # noqa: B023
print(any((last := x) > 4 for x in range(9)), last)
print(sum(sum(a * b for b in range(a)) for a in range(5)))

source = iter([1, 2])
try:
    print(sum(next(source) for _ in range(3)))
except RuntimeError as error:
    print(error, type(error.__cause__).__name__)
try:
    print(sum(x for x in [1, "a"]))
except TypeError as error:
    print(error)


def rows():
    for limit in range(3):
        yield sum(x for x in range((yield limit) or 4))


print(list(rows()))


class Bag:
    def __len__(self):
        return 3


for thing in ([1], "a", 5, Bag(), iter(()), {}, None):
    print(hasattr(thing, "__iter__"), hasattr(thing, "__len__"), hasattr(thing, "__next__"))
scores = [30, 10, 20]
print(sorted(range(3), key=scores.__getitem__), scores.__len__(), scores.__iter__().__next__())

pile = list(range(8))
for top in (3, 0, 7, 9, -2):
    pile[: top + 1] = pile[top::-1]
    print(pile)
