"""Built-ins and library code that look at the frame of their caller."""
import inspect
import logging
import os
import sys
import traceback
import warnings

level = "global"


def variables(first, second=2):
    third = first + second
    captured = lambda: first
    print(sorted(locals()), dir(), vars()["third"], eval("third * first"), eval("level"))
    exec("made = third + 1")
    print(locals()["made"], "{first} and {third}".format(**locals()))
    del third
    look = locals
    print("third" in look(), [eval("n * 2") for n in range(3)], list(map(eval, ["second"])))


def snapshot(given):
    taken = locals()
    del taken["given"]
    return taken


variables(1)
print(snapshot(1))
exec("def made_later(): return level")
globals()["level"] = "changed"
print(made_later(), locals() is globals(), [eval("n") for n in "ab"], "n" in globals())


class Table:
    for name in ("one", "two"):
        locals()[name] = len(name)
    both = one + eval("two")


print(Table.both)


def who_called():
    frame = sys._getframe(1)
    return frame.f_code.co_name, frame.f_lineno, frame.f_locals["token"]


def caller():
    token = 42
    print(who_called(), inspect.currentframe().f_lineno)
    print([entry.name for entry in traceback.extract_stack()][-2:])


caller()


def deprecated():
    warnings.warn("old", DeprecationWarning, stacklevel=2)


with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    deprecated()
print(os.path.basename(caught[0].filename), caught[0].lineno)

logging.basicConfig(stream=sys.stdout, format="%(module)s %(funcName)s %(lineno)d %(message)s")


def logs():
    logging.getLogger("test").warning("here")


def fails(divisor):
    hidden = "seen"
    return (1 +
            1 / divisor)


logs()
try:
    sorted([0], key=fails)
except ZeroDivisionError as error:
    print([(entry.name, entry.lineno) for entry in traceback.extract_tb(error.__traceback__)])
    print(error.__traceback__.tb_next.tb_frame.f_locals)


def rebinds_builtins():
    global len, range
    len = lambda thing: "own len"
    range = lambda count: "abc"[:count]
    for letter in range(2):
        print(letter, len(letter))


rebinds_builtins()
