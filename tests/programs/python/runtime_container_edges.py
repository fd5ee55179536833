"""The corners of the containers and of the built-ins that iterate."""


def show(*actions):
    for action in actions:
        try:
            print(repr(action()))
        except Exception as error:
            print(repr(error))


class Table:
    def keys(self):
        return iter("ab")

    def __getitem__(self, key):
        return key * 2


class Squares:
    def __len__(self):
        print("len")
        return 3

    def __getitem__(self, index):
        return [0, 1, 4][index]


class Meddler:
    """It empties a container whenever it is compared or used as an index."""

    def __init__(self, victim):
        self.victim = victim

    def __hash__(self):
        return 1

    def __eq__(self, other):
        self.victim.clear()
        return False

    def __index__(self):
        self.victim.clear()
        return 2


class Parent:
    def __init__(self):
        self.family = [self, 0]

    def __repr__(self):
        return f"Parent({self.family}, {1 // self.family[1]})"


def meddle(victim, action):
    return action(victim, Meddler(victim)), len(victim)


def unpack(values):
    first, second = values
    return first, second


def unpack_starred(values):
    first, *middle, last = values
    return first, middle, last


def grow_while_iterating(container, add):
    for item in container:
        add(item + 10)


ring, table = [1], {1: 2}
ring += [ring, (ring,), table]
table[2], table[3] = table, table.values()
print(ring, ring[2], table, table.items())
parent = Parent()
show(lambda: parent, lambda: parent.family.insert(1, 1), lambda: parent)

small = {1: "a", 2: "b", 9: []}
for source in ([], (), {}, small.values(), small.items(), range(2), range(2 ** 64)):
    print(type(source).__name__, type(iter(source)).__name__, type(reversed(source)).__name__)
print(type(iter(set())), type(zip()), map, isinstance(enumerate([]), enumerate), slice(1))

show(lambda: small.keys() & [2, 3], lambda: [7] | small.keys(), lambda: small.keys() - {1},
     lambda: small.items() ^ {1: "a", 9: []}.items(), lambda: small.items() | set(),
     lambda: small.keys() == {9, 2, 1}, lambda: {1} < small.keys(), lambda: small.keys() & 1,
     lambda: (9, []) in small.items(), lambda: [1, "a"] in small.items(), lambda: small | [],
     lambda: [] in small.values(), lambda: small.keys().isdisjoint([3]), lambda: {1} | [2],
     lambda: hash(small.keys()), lambda: small.values() == small.values(), lambda: small < small)
show(lambda: dict(Table(), c=1), lambda: {**Table()}, lambda: {**ring}, lambda: dict([1]),
     lambda: dict(["ab", "abc"]), lambda: dict(1), lambda: {}.popitem(), lambda: {}[(1, 2)],
     lambda: {}.pop([], 0), lambda: {}.get([]), lambda: dict.fromkeys("aba", 0))
show(lambda: {1} in {frozenset([1])}, lambda: {2}.remove({1}), lambda: set().pop(),
     lambda: {1}.add({2}), lambda: [] in {1}, lambda: frozenset(), lambda: {1.0} & {1, 2},
     lambda: {1}.intersection([1, []]), lambda: {1}.issubset([1, []]), lambda: set(3))
show(lambda: [1] + (1,), lambda: (1,) + [1], lambda: 1.0 * [1], lambda: [1] * 2 ** 70,
     lambda: [1] * 2 ** 61, lambda: (1, 2) * 2 ** 62, lambda: [] * 2 ** 62, lambda: 2 * (1, 2),
     lambda: [1] < (1,), lambda: [1, "a"] < [1, 2], lambda: (1, 2) < (1, 2, 0), lambda: 1 + [1],
     lambda: hash((1, [])), lambda: hash((-1, (2.5, ()))), lambda: list(range(2 ** 70)),
     lambda: slice(1, 2) < slice(1, 3), lambda: hash(slice(1)), lambda: 2.0 in range(3),
     lambda: range(3).index("a"), lambda: len({range(0), range(2, 2), range(1), range(0, 1, 5)}))
for values in ([1], "ab", range(3), {1: 2, 3: 4}, None, ()):
    show(lambda: unpack(values), lambda: unpack_starred(values))

show(lambda: list(Squares()), lambda: set(reversed(Squares())), lambda: reversed({1}),
     lambda: list(enumerate("ab", 2 ** 62 - 1)), lambda: enumerate([], "a"), lambda: zip(1),
     lambda: list(map(pow, [2, 3], [4, 5, 6])), lambda: list(filter(None, [0, 1, "", "a"])),
     lambda: list(map(next, [iter([1]), iter([]), iter([2])])), lambda: list(zip()))
for columns in (([1], []), ([1], [1], []), ([], [1]), ([], [], [1]), ([1], [2])):
    show(lambda: list(zip(*columns, strict=True)))
show(lambda: min([]), lambda: max([], default=None), lambda: min(1, 2, default=3), lambda: min(1),
     lambda: max(1, 1.0, True), lambda: min(1, "a"), lambda: max("ab", "c", key=len),
     lambda: max([(1, "a"), (1, 2)]), lambda: min([2, 1], key=None), lambda: any(1),
     lambda: sum(["a"], ""), lambda: sum([[1], [2]], []), lambda: sum([0.1] * 10),
     lambda: sum([2 ** 62 - 1, 1, True, 0.5, 1e300, 1]), lambda: sum([1, None]),
     lambda: sum([-0.0], -0.0), lambda: sum([], True), lambda: sorted([1], reverse=None))

show(lambda: meddle([1, 2, 3], lambda items, meddler: items.count(meddler)),
     lambda: meddle([1, 2, 3], lambda items, meddler: items[meddler]),
     lambda: meddle([1, 2, 3], lambda items, meddler: items[:meddler]),
     lambda: meddle([1, 2, 3], lambda items, meddler: items.pop(meddler)),
     lambda: meddle([1, 2, 3], lambda items, meddler: items * meddler),
     lambda: meddle([1, 2, 3], lambda items, meddler: items < [meddler, 2]),
     lambda: meddle({1: 2}, lambda keyed, meddler: keyed.setdefault(meddler, 3)),
     lambda: meddle({1, 2}, lambda members, meddler: members.add(meddler)))
members, keyed = {1}, {1: 0}
show(lambda: grow_while_iterating(members, members.add),
     lambda: grow_while_iterating(keyed, keyed.setdefault),
     lambda: grow_while_iterating(reversed(keyed), keyed.setdefault))

queue = list(range(100))
for step in range(1000):
    queue.append(queue.pop(0) + step)
ended = iter(queue)
print(sum(ended), queue.append(1), next(ended, "ended"), queue[:3])
