x = "global"


class Holder:
    x = "class"
    direct = x
    listed = [x for _ in range(1)]
    letters = [c for c in x]
    for step in range(3):
        pass

    def method(self):
        return x


def outer():
    x = "outer"

    def declares_global():
        global x, created
        x = created = "set inside"

    class Local:
        seen = x

    declares_global()
    found = [last := n * 2 for n in range(3)]
    return x, Local.seen, found, last, Local.__qualname__


def shadows(len, list=3):
    max = len + list
    return max


print(Holder.direct, Holder.listed, Holder.letters, Holder.step, Holder().method())
print(outer(), x, created, shadows(1))
print(abs(-1))
abs = lambda n: "mine"
print(abs(-1))
del abs
print(abs(-1), [[y for y in range(x)] for x in range(3)], x)
