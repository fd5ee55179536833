def tagged(tag):
    print("making", tag)

    def decorate(function):
        print("applying", tag, "to", function.__name__)

        def wrapper(*args, **kwargs):
            wrapper.calls += 1
            return f"<{tag}>{function(*args, **kwargs)}</{tag}>"

        wrapper.calls = 0
        wrapper.__name__ = function.__name__
        wrapper.__doc__ = function.__doc__
        return wrapper
    return decorate


class Memo:
    def __init__(self, function):
        self.function, self.known = function, {}

    def __call__(self, *args):
        if args not in self.known:
            self.known[args] = self.function(*args)
        return self.known[args]


def labelled(cls):
    cls.label = cls.__name__.lower()
    return cls


@tagged("b")
@tagged("i")
def greet(name="you"):
    """Say hello."""
    return "hello " + name


@Memo
def paths(rows, columns):
    return 1 if 0 in (rows, columns) else paths(rows - 1, columns) + paths(rows, columns - 1)


@labelled
class Page:
    @tagged("p")
    def body(self):
        return self.label


print(greet(), greet(name="all"), greet.calls, greet.__name__, greet.__doc__)
print(paths(35, 35), len(paths.known), Page().body())
