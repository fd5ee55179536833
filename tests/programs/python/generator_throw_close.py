def worker(name):
    try:
        while True:
            try:
                yield name
            except ValueError as error:
                print(name, "recovered from", error)
    except GeneratorExit:
        print(name, "asked to exit")
        raise
    finally:
        print(name, "cleaned up")


def boss():
    try:
        yield from worker("inner")
    except KeyError as error:
        yield f"boss caught {error}"
    finally:
        print("boss cleaned up")


def stubborn():
    try:
        yield 1
    except GeneratorExit:
        yield 2


def leaky():
    yield next(iter(()))


def reentrant():
    yield next(me)


g = boss()
print(next(g), g.throw(ValueError("noise")), g.throw(KeyError("fatal")))
g.close()
g.close()
g = boss()
next(g)
g.close()
worker("never started").close()
s, me = stubborn(), reentrant()
next(s)
for action in (s.close, lambda: list(leaky()), lambda: next(me), lambda: g.throw(OSError("late"))):
    try:
        action()
    except Exception as error:
        print(repr(error), repr(error.__cause__))
