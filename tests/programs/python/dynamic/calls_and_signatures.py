"""Every kind of parameter, the messages for wrong calls, and what a function says of itself."""
import copy
import functools
import inspect
import pickle
import typing
import weakref


def everything(a, b=2, /, c=3, *rest, d, e=5, **others) -> "tuple":
    """Takes all."""
    return a, b, c, rest, d, e, others


def plain(first, second, third):
    return first + second + third


def strict(a, b=1, /, *, key: int = 0):
    return a, b, key


def attempt(function, /, *arguments, **keywords):
    try:
        print(function(*arguments, **keywords))
    except TypeError as error:
        print("TypeError:", error)


attempt(everything, 1, d=4)
attempt(everything, 1, 2, 3, 4, 5, d=6, a=7)
attempt(everything)
attempt(everything, 1)
attempt(everything, 1, 2, 3, c=4, d=5)
for count in range(5):
    attempt(plain, *range(count))
attempt(plain, 1, 2, fourth=3)
attempt(strict, 1, 2, 3)
attempt(strict, 1, 2, 3, key=4)
attempt(strict, a=1, b=2)
attempt(lambda: 0, 1)
attempt(lambda: plain(*1))
attempt(lambda: plain(1, *None))
attempt(lambda: plain(**[]))
attempt(lambda: plain(first=1, **{"first": 2}))
attempt(lambda: plain(**{1: 2}))
attempt(lambda: plain(*[1], *(2,), **{"third": 3}))
attempt(3)


def traced(function):
    @functools.wraps(function)
    def wrapper(*arguments, **keywords):
        print("calling", function.__name__)
        return function(*arguments, **keywords)

    return wrapper


@traced
@functools.lru_cache(maxsize=None)
def fibonacci(n: int) -> int:
    """The nth."""
    return n if n < 2 else fibonacci.__wrapped__(n - 1) + fibonacci.__wrapped__(n - 2)


@functools.singledispatch
def describe(thing):
    return "thing"


@describe.register
def _(thing: int):
    return "int"


print(fibonacci(80), fibonacci.__doc__, fibonacci.__qualname__, inspect.signature(fibonacci))
print(describe(1), describe(""))
print(inspect.signature(everything), inspect.getfullargspec(strict))
print(everything.__defaults__, everything.__kwdefaults__, everything.__annotations__)
print(typing.get_type_hints(everything), everything.__module__, type(plain), plain.__doc__)
print(inspect.isfunction(plain), plain.__code__.co_varnames, plain.__code__.co_firstlineno)
print(sorted(cell.cell_contents.__name__ for cell in fibonacci.__closure__))
plain.__defaults__ = (10, 20)
plain.note = "kept"
print(plain(1), vars(plain), functools.partial(plain, 5)(third=0))
print(pickle.loads(pickle.dumps(plain)) is plain, copy.deepcopy([plain])[0] is plain)
print(weakref.ref(plain)() is plain, weakref.ref(lambda: 0)())
