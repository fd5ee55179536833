"""Values that reach a function by ways that type inference could miss, and names that C could."""

import sys
from typing import final

A, B = 1, 2
A, B = B, A
print(A, B, A + (A := 5))
print(len("a") + (1 << 20 | 1) * 100000, len("a") + (1000000 >> 1) * 1000000)


@final
def half(number):
    return number // 2


result = 1.5
result = half(8)
print(result)


class Countdown:
    def __init__(self):
        self.left = 3
        self.send = self.echo
        self.write = self.echo

    def __next__(self):
        self.left -= 1
        if self.left < 0:
            raise StopIteration
        return self.left

    def echo(self, value):
        kept = 0.5
        kept = value
        print(repr(kept))
        return kept

    def __lt__(self, other):
        return 5


class Source:
    def __iter__(self):
        return Countdown()


def relay():
    yield from Source()


relayed = relay()
print(max(x for x in Source()), next(relayed), relayed.send(3), (Countdown(),) < (Countdown(),))
print("x", file=Countdown())


def counted(function):
    def wrapper(*arguments):
        wrapper.calls += 1
        return function(*arguments)

    wrapper.calls = 0
    return wrapper


class Visitor:
    @counted
    def visit_int(self, value):
        return value + 1

    def visit_float(self, value):
        return value / 2

    def __enter__(self):
        return "of the class"

    def __exit__(self, *details):
        pass


visitor = Visitor()
print(visitor.visit_float(1.0))
for item in (1, 3.0, "s"):
    method = getattr(visitor, "visit_" + type(item).__name__, None)
    print(method and method(item), isinstance(item, int | str | None), callable(method))
print(visitor.visit_int.calls, int | None, type(None)(), hasattr(half, "__call__"))  # noqa: B004
visitor.__enter__ = lambda: "of the instance"
with visitor as entered:
    print(entered)

for index in range(1, sys.maxsize):
    if index > 2:
        break
print(index, [n for n in range(0, 10**20, 4 * 10**19)])
print([next(n for n in [k]) for k in range(3, 0, -2)], -float(-3))
for index in range(1, sys.maxsize, 2):
    if index > 2:
        break
print(index, list(map(type(2.5), ["1"])), list(enumerate({16, 8, 0})))
for position, member in enumerate({16, 8, 0, 24}):
    print(position, member)


class Swallows:
    def __enter__(self):
        return 1

    def __exit__(self, *details):
        return True


def unpacks():
    with Swallows() as (first, second):
        print(second)
    return first


def instance(kind):
    return kind()


@instance
class Settings:
    def __getitem__(self, key):
        return 42


Number = int | float
print(Settings["port"], isinstance(1.5, Number))
try:
    unpacks()
except UnboundLocalError as error:
    print(error)
