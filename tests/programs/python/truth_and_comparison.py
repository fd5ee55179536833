class Empty:
    def __len__(self):
        return 0


for value in (0, 0.0, -0.0, "", "0", [], [0], (), {}, set(), None, range(0), 1e-320, 2 ** 64):
    print(repr(value), bool(value), not value, repr(value or "or"), repr(value and "and"))
print(bool(Empty()), bool(Empty), bool(object()), bool(print))

nan = float("nan")
print(nan == nan, nan != nan, nan < 1, nan >= 1, not nan < 1, bool(nan))
print(max(nan, 1), max(1, nan), min(nan, 1.0), min(1.0, nan))
for x in (nan, 0.5):
    if x < 1.0:
        print("below")
    elif not x >= 1.0:
        print("unordered")
print(1 < 2 < 3 > 0 != 1, 1 == 1 in [1], (1 == 1) in [1], not 1 == 2, 1 < 3 > nan is not None)
print([1, 2] < [1, 2, 0], (1, "a") < (2, 0), [1] == (1,), "1" == 1, None == False, [[]] > [])
print({"a": [1, (2,)]} == {"a": [1.0, (2,)]}, [] is [], None is None)
