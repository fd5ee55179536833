class Metres:
    def __init__(self, n):
        self.n = n

    def __repr__(self):
        return f"{type(self).__name__}({self.n})"

    def __add__(self, other):
        print("add", end=" ")
        return Metres(self.n + other.n) if isinstance(other, Metres) else NotImplemented

    def __radd__(self, other):
        print("radd", end=" ")
        return self if other == 0 else NotImplemented

    def __lt__(self, other):
        return "less" if self.n < other.n else ""

    def __eq__(self, other):
        return self.n == other.n if isinstance(other, Metres) else NotImplemented

    def __imul__(self, factor):
        self.n *= factor
        return self


class Exact(Metres):
    def __radd__(self, other):
        return "the subclass goes first"


a = same = Metres(2)
print(a + a, sum([a, a]), a + Exact(1))
print(a < Metres(3), repr(a > Metres(3)), a == 2, 2 != a, a != Metres(2), a in [1, Metres(2)])
a *= 3
print(a is same, same)
a += a
print(a is same, same)
for attempt in (lambda x: x + 1, lambda x: 1.5 + x, lambda x: x <= x, lambda x: {x}):
    try:
        attempt(a)
    except TypeError as error:
        print(error)
