import sys


def depth(n):
    return 0 if n == 0 else 1 + depth(n - 1)


def forever(n):
    return forever(n + 1)


class Mirror:
    @property
    def size(self):
        return self.size + 1


def nested():
    yield from nested()


print(sys.getrecursionlimit(), depth(900))
for runaway in (lambda: forever(0), lambda: depth(2000), lambda: Mirror().size,
                lambda: list(nested())):
    try:
        print(runaway())
    except RecursionError as error:
        print(str(error).startswith("maximum recursion depth exceeded"), depth(800))
sys.setrecursionlimit(25000)
print(depth(20000))
