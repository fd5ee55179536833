"""Each construct runs many times, also where it fails, and must leave nothing behind."""
import asyncio
import contextlib
import gc
import sys


class Thing:
    __match_args__ = ("value",)

    def __init__(self, value=None):
        self.value = value

    def __enter__(self):
        return Thing()

    def __exit__(self, kind, error, traceback):
        return kind is KeyError


def takes(a, b=Thing(), *rest, c, **others):
    return [a, b, rest, c, others]


def produces(thing):
    try:
        sent = [thing, (yield thing), (yield from [thing, Thing()])]
    except KeyError:
        yield sys.exc_info()
    return Thing(thing)


async def waits(thing):
    async def items():
        yield Thing(thing)

    await asyncio.sleep(0)
    return [item async for item in items()]


def finishes(thing, way):
    for _ in [thing]:
        try:
            with Thing():
                return [thing] if way else {}[thing]
        finally:
            if way == 2:
                continue
            if way == 3:
                raise ValueError(thing)


def matches(thing):
    match [thing, {"key": Thing(thing), 1: thing}, 2.5]:
        case [first, {"key": Thing(1)}, *_] | [_, first]:
            return first
        case [first, {"key": Thing(inner), **rest}, *more] if not more:
            return inner
        case [*_, Thing(1, 2)] | [Thing(1, 2), *_]:
            pass


def defines(thing):
    class Local(Thing, metaclass=type):
        held: Thing = thing

        def method(self, default=thing) -> thing:
            return super().__init__(thing)

    Local().method()

    class Broken(Local):
        held = [thing][1]


def unpacks(thing):
    (a, *b), c = d = [thing, Thing(), Thing()], Thing()
    a, b = b, a
    a, b = thing, thing, thing


def groups(thing):
    try:
        raise ExceptionGroup("", [KeyError(thing), OSError(thing), ValueError()])
    except* KeyError as error:
        raise TypeError(thing) from error
    except* OSError:
        raise


def drives(thing):
    for step in (next, list, lambda it: it.throw(KeyError(thing)), lambda it: it.close()):
        generator = produces(thing)
        next(generator)
        step(generator)
    coroutine = waits(thing)
    while True:
        coroutine.send(None)


def computes(thing):
    text, number = "", 1 << 40
    for step in range(300, 310):
        text += f"{step * 0.5:.{2}f}{thing!r}"
        number = number * step // 7 + -step % 1000
        thing.value = [number][0] + 0.5
        thing.value += 1
    return 1 < number < 5 < thing or text and number + thing


def imports(thing):
    import os.path as path
    from os import sep, missing


EXERCISES = [
    matches, defines, unpacks, groups, drives, computes, imports,
    *(lambda thing, way=way: finishes(thing, way) for way in range(4)),
    lambda thing: takes(thing, Thing(), Thing(), c=thing, d=Thing()),
    lambda thing: takes(Thing(), a=thing, c=thing),
    lambda thing: takes(*[thing], **{"c": thing}, **{"c": Thing()}),
    lambda thing: takes(thing, Thing(), c=undefined),
    lambda thing: {thing: [*(thing, Thing())], **{1: {thing, Thing()}}, []: thing},
    lambda thing: [lambda: item for item in (thing, Thing()) for _ in range(item.value)],
    lambda thing: (eval("[thing]"), locals(), sys._getframe(1).f_locals, thing[1:thing]),
]


def run(exercise, thing):
    for _ in range(200):
        with contextlib.suppress(Exception):
            exercise(thing)
    sys._clear_type_cache()
    gc.collect()
    counts = [sys.getrefcount(held) for held in (thing, Thing, None, True, False, "key")]
    return [sys.getallocatedblocks(), *counts]


for number, exercise in enumerate(EXERCISES):
    thing = Thing()
    run(exercise, thing)
    before = run(exercise, thing)
    after = run(exercise, thing)
    is_flat = all(abs(new - old) < 100 for old, new in zip(before, after))
    print(number, "flat" if is_flat else f"leaks: {before} {after}")
