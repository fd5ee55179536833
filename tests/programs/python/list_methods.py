a = [3, 1, 2]
a.insert(-1, "x")
a.insert(99, "end")
a.insert(-99, "start")
print(a, a.pop(-2), a.pop(0), a.index("x"), a.count(1.0))
a.extend("ab")
a += (0,)
a += {"key": 1}
a.reverse()
print(a, a.index(1, -3), a * 0, [[]] * 2, a[-len(a)])
a.remove(False)
b = a.copy()
a *= 0
print(a, b, list("ab") + list(range(2)), (1, 2, 1).count(1), (1, 2).index(2), (1,) * 3, ())

for index in (7, 8, -8, -9, True, 2 ** 70):
    try:
        b[index] = index
        del b[index]
        b.append(None)
    except IndexError as error:
        print(index, error)
print(b)
