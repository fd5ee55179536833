first, *middle, last = range(5)
(a, b), [c, *d], e = "xy", (1,), {"key": 0}
*everything, = "hi"
print(first, middle, last, a, b, c, d, e, everything)
print([*"ab", *range(2), 9], (*middle, *()), {*middle} == {1, 2, 3}, *e, *[])


def noisy(count):
    for i in range(count):
        print("made", i, end="; ")
        yield i
    print("ended", end="; ")


x = y = "unset"
for source in (noisy(1), noisy(5), 7, "abc", noisy(2)):
    try:
        x, y = source
    except (ValueError, TypeError) as error:
        print(error, end="; ")
    print(x, y)
try:
    x, *y, z = [1]
except ValueError as error:
    print(error)
x, y, z = 1, 2, 3
x, y, z = z, x, y
x, x = x, y
whole = p, q = [x, z]
print(x, y, z, whole, p, q)
