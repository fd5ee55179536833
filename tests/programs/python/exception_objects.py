import sys


class AppError(Exception):
    code = 1


class NotFound(AppError, KeyError):
    def __init__(self, what, *, where="here"):
        self.where = where


for error in (ValueError(), ValueError("a"), ValueError("a", 2), KeyError("k"), KeyError(),
              AppError(None), NotFound("page", where="there"), OSError(2, "gone"),
              StopIteration(5), KeyboardInterrupt()):
    try:
        try:
            raise error
        except (LookupError, StopIteration):
            print("lookup or stop", end=": ")
            raise
    except AppError as caught:
        print("app", caught.code, caught, caught.args, caught is error)
    except Exception as caught:
        print(repr(caught), str(caught), caught.args)
    except:  # noqa: E722 (the bare form is what is tested)
        print("bare", sys.exc_info()[0].__name__)

print(issubclass(ZeroDivisionError, ArithmeticError), issubclass(RecursionError, RuntimeError),
      issubclass(UnboundLocalError, NameError), IOError is OSError, sys.exc_info())
for thing in ("text", 5):
    try:
        raise thing
    except TypeError as caught:
        print(caught)
