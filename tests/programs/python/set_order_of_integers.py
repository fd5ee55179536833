print(set([5, 3, 1, 100, 8, 16, 24]), set([8, 0]), set([0, 8]), set([-1, -2, -3, 3]))
print({n * n for n in range(20)})
print(set(range(100, 0, -9)))
print(set([2 ** 40, 2 ** 61, 2 ** 64, -2 ** 35, 7]))

grown = set()
for n in (64, 32, 1, 33, 9, 1000, 17, 128, 65):
    grown.add(n)
    print(grown)
grown.remove(32)
grown.add(96)
print(grown, grown.pop(), grown.pop(), list(grown))

a, b = set([10, 20, 30, 40, 50]), set([50, 7, 18, 30])
print(a | b, b | a, a & b, a - b, a ^ b, a.copy())
print(list(set([3, 1, 2, 3, 11, 19])), frozenset([9, 1, 17]))
print({10, 20, 30, 40, 50}, {8, 16, 0}, {100, 1})
for member in {300, 200, 100}:
    print(member, end=" ")
print({(x, y) for x in range(2) for y in range(3)}, set([0.5, 1.5, 2.0]))
