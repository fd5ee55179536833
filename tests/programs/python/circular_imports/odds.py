print("odds starts")
import evens

saw_function = hasattr(evens, "is_even")
try:
    from evens import is_even
except ImportError:
    print("is_even is not there yet, but attempts is", evens.attempts)


def is_odd(n):
    return n != 0 and evens.is_even(n - 1)


print("odds ends")
