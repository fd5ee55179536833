def full(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more


def plain(x, y, z=0):
    return x, y, z


class Greeter:
    def hello(self, name):
        return name


print(full(1, d=4), full(1, 2, 3, 4, 5, d=6, z=7, a=8), sep="\n")
print(full(*"ab", *[1], **{"d": 0}, **{"q": 1, "e": 2}), plain(y=1, x=2))
options = {"d": 1, "k": 2}
full(0, **options)[-1]["k"] = "changed"
print(options, (lambda *a, k=1, **kw: (a, k, kw))(1, j=2))

for function, args, kwargs in [
    (plain, (), {}), (plain, (1,), {}), (plain, (1, 2, 3, 4), {}), (plain, (1, 2), {"x": 1}),
    (plain, (1, 2), {"w": 1}), (full, (1,), {}), (Greeter().hello, (1, 2), {}),
    (Greeter, (1,), {}), (lambda: 0, (1,), {}),
]:
    try:
        function(*args, **kwargs)
    except TypeError as error:
        print(error)
