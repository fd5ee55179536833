print(True + True, True * 2.5, -True, +False, True / 2, 7 // True, True ** 2, abs(True))
print(1 == 1.0 == True, 0.0 == -0.0, [1, 2.0] == [1.0, 2], (True,) == (1,))
print({1: "int", 1.0: "float", True: "bool"}, {0.0, 0, False}, {2.0: "x"}[2])
print(max(1, 1.0), max(1.0, 1), min(True, 1), min(0, -0.0), max(2, 1.5), sum([1, 2.0]), sum([]))
print(2 ** 2, 2 ** -2, 2.0 ** 2, 4 ** 0.5, (-2) ** 3, -2 ** 2, 6 / 3, 6 // 3.0, 6 % 4.0)
print(isinstance(True, int), isinstance(1, float), type(True + 0).__name__, type(1 / 1))
print("%d %s %.1f" % (True, True, True), f"{True} {True:d} {False:>5}", "ab" * True)


def half(x: float) -> float:
    """An annotation converts nothing."""
    return x if x < 1 else x / 2


def pick(flag):
    return 1 if flag else 2.5


price: float = 3
print(half(0), half(4), half(False), price, [pick(True), pick(False)])
for n in (2 ** 53, 2 ** 53 + 1, 2 ** 53 + 3, 2 ** 63 - 1, 2 ** 64 + 1, 10 ** 23):
    f = float(n)
    print(n == f, n < f, n > f, f, int(f), n + 0.0, n / 1, n / 3, (n + 2) / n)
print(10 ** 400 > 1e308, 10 ** 400 < float("inf"), 10 ** 400 / 10 ** 399, 1 / 10 ** 400)
