class Squares:
    def __len__(self):
        return 4

    def __getitem__(self, i):
        if i >= 4:
            raise IndexError(i)
        return i * i


class Countdown:
    def __init__(self, n):
        self.n = n

    def __iter__(self):
        return self

    def __next__(self):
        if self.n == 0:
            raise StopIteration
        self.n -= 1
        return self.n


class Two:
    def __index__(self):
        return 2

    def __round__(self, digits=None):
        return "rounded", digits

    def __format__(self, spec):
        return "two:" + spec

    def __str__(self):
        return "str"

    def __repr__(self):
        return "repr"


print(list(Squares()), 9 in Squares(), 5 in Squares(), list(reversed(Squares())), Squares()[-3])
c = Countdown(6)
print(4 in c, list(zip(c, c)), list(c), bool(c), max(Countdown(3)))
two = Two()
print("abc"[two], [0] * two, list(range(two)), hex(two), int(two), float(two), round(two, 1))
print(two, [two], f"{two} {two:>3} {two!s} {two!r}", "%s %r" % (two, two), {1: (two,)})
print(list(iter([1, 2, 0, 3].pop, 0)))
