"""Which exception is being handled, when a generator is resumed from different places."""


def raises_again():
    try:
        raise KeyError("k")
    finally:
        yield 1
        raise


def raises_later():
    try:
        yield 1
        print(1 / 0)
    except ZeroDivisionError:
        pass
    raise ValueError


try:
    list(raises_again())
except KeyError as error:
    print(repr(error))

later = raises_later()
try:
    raise KeyError
except KeyError:
    next(later)
try:
    next(later)
except ValueError as error:
    print(repr(error.__context__))

thrown_into = raises_later()
next(thrown_into)
try:
    raise KeyError
except KeyError:
    try:
        thrown_into.throw(IndexError, "i")
    except IndexError as error:
        print(repr(error), repr(error.__context__))

try:
    try:
        print(1 / 0)
    except ZeroDivisionError as cause:
        raise KeyError from cause
except KeyError:
    print(cause)  # noqa: F821
