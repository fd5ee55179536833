"""Objects, files and generators end when they would in CPython."""
import atexit
import gc
import sys


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("end of", self.name)


def guarded(name):
    try:
        yield 1
        yield 2
    finally:
        print("closed", name)


def drops(argument):
    del argument
    print("dropped")


def fails():
    held = Noisy("local of a failed call")
    raise KeyError


def leaves_early():
    for _ in guarded("by return"):
        return Noisy("result")


drops(Noisy("argument"))
Noisy("statement").name
print(leaves_early().name)
for _ in guarded("by break"):
    break
try:
    [Noisy("operand"), 1 / 0]
except ZeroDivisionError:
    print("caught")
try:
    fails()
except KeyError:
    print("the traceback holds it")
print("after the handler")

open("note.txt", "w").write("flushed by its last reference")
print(open("note.txt").read())


def in_a_cycle():
    me = yield
    yield from guarded("by the collector")


cycle = in_a_cycle()
next(cycle)
cycle.send(cycle)
del cycle
print("collecting")
gc.collect()


def handles():
    try:
        raise ValueError("inner")
    except ValueError:
        yield sys.exc_info()[1]
        yield sys.exc_info()[1]


handler = handles()
print(next(handler), sys.exc_info()[1], next(handler))
del handler


def same_number(n):
    big, half = n * 1000, n / 2
    kept = [big, half]
    other = big
    return kept[0] is big, kept[1] is half, other is big, n * 1000 is big, id(half) == id(kept[1])


print(same_number(7))
atexit.register(print, "at exit")
last = Noisy("a global")
sys.exit(3)
