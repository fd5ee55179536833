def source(name, count):
    for i in range(count):
        print(name + str(i), end=" ")
        yield i


squares = map(lambda x: x * x, source("m", 3))
print("nothing yet", next(squares), list(squares), list(squares))
print(list(zip(source("a", 3), source("b", 2))))
print(any(source("any", 5)), all(source("all", 5)), any([]), all([]))
print(2 in source("in", 9), list(filter(None, source("f", 3))))
print(dict(enumerate(source("e", 2), -1)), list(map(pow, [2, 3], source("p", 9))))
print(sum(source("s", 3), 0.5), sum([[1], [2]], []), list(zip()), tuple(reversed("abc")))
try:
    list(zip("ab", [1], strict=True))
except ValueError as error:
    print(error)

r = range(10, -10, -3)
print(r, len(r), r[-1], 4 in r, 5 in r, 4.0 in r, r.index(1), list(reversed(r)), r.step)
print(range(0) == range(5, 2), bool(range(0)), len(range(10 ** 12)), range(10 ** 20)[-1])
