"""Sorts make CPython's comparisons, and leave the list whole when one of them fails."""
ROUNDS = 150


class Dice:
    def __init__(self, seed):
        self.state = seed

    def roll(self, sides):
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % sides

    def pick(self, choices):
        return choices[self.roll(len(choices))]


class Watched:
    trace = 0
    allowed = -1

    def __init__(self, rank, label):
        self.rank = rank
        self.label = label

    def __lt__(self, other):
        Watched.trace = (Watched.trace * 31 + self.label * 7 + other.label) % 1000003
        Watched.allowed -= 1
        if Watched.allowed == 0:
            raise LookupError("no more")
        return self.rank < other.rank


dice = Dice(5)


def numbers():
    count = dice.roll(dice.pick([5, 30, 70, 400, 1500]))
    spread = dice.pick([2, 10, 1000, 4000000])
    result = []
    while len(result) < count:
        start = dice.roll(spread) - spread // 2
        run = [start + dice.roll(spread) for _ in range(1 + dice.roll(dice.pick([3, 40, count])))]
        result += dice.pick([run, sorted(run), sorted(run, reverse=True)])
    return result


def fingerprint(labels):
    return hash(tuple(labels)) % 100000


def order_by(keys, reverse):
    return fingerprint(sorted(range(len(keys)), key=lambda index: keys[index], reverse=reverse))


def try_kinds(ranks, reverse):
    nan = float("nan")
    stems = ["", "\0", "\xfe", "\xff", "\u0100", "abcdef", "abcdefg", "abcdefg\0", "x" * 90]
    kinds = [
        ranks,
        [rank << dice.roll(40) for rank in ranks],
        [rank << 45 for rank in ranks],
        [rank / 7 * dice.pick([1, 1, -1, 1e-300, 1e300, -0.0]) for rank in ranks],
        [nan if dice.roll(20) == 0 else rank / 2 for rank in ranks],
        [dice.pick([rank, rank / 2, rank > 0]) for rank in ranks],
        [dice.pick(["", "é", "€"]) + str(rank)[:3] for rank in ranks],
        [(rank % 3, str(rank % 5), rank / 4)[:dice.roll(4)] for rank in ranks],
        [[rank % 4, (rank,)] for rank in ranks],
        [dice.pick(stems) + dice.pick(stems) + str(rank)[:2] for rank in ranks],
        [(dice.pick(stems), rank % 3 * dice.pick([0.5, -0.0]), rank % 7) for rank in ranks],
    ]
    extremes = [(min(keys, default=0), max(keys, default=0)) for keys in kinds[:3]]
    plain = fingerprint(sorted(sorted(ranks[2:]) + ranks[:2]) + extremes)
    return plain, [order_by(keys, reverse) for keys in kinds]


def watch(ranks, reverse, allowed):
    items = [Watched(rank, label) for label, rank in enumerate(ranks)]
    Watched.allowed = allowed
    try:
        items.sort(reverse=reverse)
    except LookupError:
        pass
    return Watched.trace, fingerprint(item.label for item in items)


for turn in range(ROUNDS):
    ranks = numbers()
    reverse = dice.roll(3) == 0
    print(len(ranks), try_kinds(ranks, reverse), watch(ranks, reverse, -1),
          watch(ranks, reverse, 1 + dice.roll(len(ranks) * 6 + 1)))

victim = [3, 1, 2]
for key in (lambda n: victim.append(n) or -n, lambda n: len(victim) - n, lambda n: 1 // (n - 2),
            lambda n: victim.clear() or n, lambda n: [n, "a"][n % 2], 5):
    try:
        victim.sort(key=key)
    except (ValueError, ZeroDivisionError, TypeError) as error:
        print(type(error).__name__, error)
    print(victim)
