a, b = set(range(0, 12, 2)), set(range(0, 12, 3))
print(sorted(a | b), sorted(a & b), sorted(a - b), sorted(a ^ b))
print(a <= a, a < a, {2} < a, a >= {0, 4}, a.isdisjoint([1, 3]), a.issubset(range(20)), a > b)
print(sorted(a.union([1], (3,))), sorted(a.intersection(range(5), b)), sorted(a.difference(b, [2])))
print(set(), frozenset(), frozenset([1]), {(1, 2)}, {frozenset()}, set("aaa"))
print({1} == frozenset([1]))

alias = a
a -= {0, 2}
a ^= {4, 5}
a &= set(range(9))
a.discard(100)
a.difference_update([8])
print(sorted(alias), alias is a)

frozen = before = frozenset([1])
frozen |= {2}
print(type(frozen).__name__, len(before), type({1} | frozen).__name__)
print(sorted(set("mississippi")), len({1, 1.0, True, "1", (1,)}), {1} in {frozenset([1])})
try:
    a.add([1])
except TypeError as error:
    print(error)
