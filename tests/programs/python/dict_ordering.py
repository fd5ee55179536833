d = {"b": 1, "a": 2, "c": 3, "a": 4}
d["b"] = 5
del d["a"]
d["a"] = 6
print(d, list(reversed(d)), d.popitem(), d.pop("b"), d.pop("zz", None), d)

keys, values, items = d.keys(), d.values(), d.items()
d.update([("x", 1)], y=2)
d |= {"c": 0}
print(keys, values, items, len(keys), ("x", 1) in items, 2 in values)
print(sorted(keys & {"x", "q"}), sorted(keys - {"x"}), keys == {"c", "x", "y"})
print({"a": 1, "b": 2} == {"b": 2.0, "a": True}, {**d, "x": 9, **{"n": None}}, dict(d, c=7))
print(d.setdefault("x", 5), d.setdefault("new"), d.get("none"), dict(["ab", (1, 2)]))

big = {n: n * n for n in range(1000)}
for n in range(995):
    del big[n]
for n in (5, 997, -1, -2, 2 ** 61 - 1, 0, 2 ** 61):
    big[n] = None
print(big)
mixed = {None: 0, (1, (2, "x")): 1, 1.5: 2, frozenset([1, 2]): 3, int: 4, 1e20: 5}
print(mixed[1, (2.0, "x")], mixed[frozenset([2, 1])], mixed[int], mixed[10 ** 20], mixed[None])
copy = d.copy()
d.clear()
print(d, copy, keys, bool(keys))
