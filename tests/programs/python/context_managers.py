class Tag:
    def __init__(self, name, swallow=(), fail=None):
        self.name, self.swallow, self.fail = name, swallow, fail

    def __enter__(self):
        if self.fail == "enter":
            raise OSError("cannot enter " + self.name)
        print(f"<{self.name}>", end="")
        return self.name.upper(), len(self.name)

    def __exit__(self, kind, error, traceback):
        print(f"</{self.name} {kind and kind.__name__} {error} {traceback is None}>", end="")
        if self.fail == "exit":
            raise RuntimeError("cannot leave")
        return isinstance(error, self.swallow)


def leave_early():
    for i in range(3):
        with Tag("loop"):
            if i == 0:
                continue
            with Tag("deep") as (name, _):
                return name


with Tag("a") as first, Tag("bb") as (second, size):
    print(first, second, size, end="")
print()
with Tag("outer", ArithmeticError), Tag("inner", KeyError):
    print(1 // 0)
print(leave_early())
for fail in ("enter", "exit"):
    try:
        with (Tag("x"), Tag("y", fail=fail)):
            raise ValueError("body")
    except Exception as error:
        print(repr(error), repr(error.__context__))
