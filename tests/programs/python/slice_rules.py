text = "abcdef"
bounds = (None, -100, -2, 0, 3, 100)
for step in (None, 2, -1, -3):
    for start in bounds:
        print([text[start:stop:step] for stop in bounds])
print(text[-10 ** 30:10 ** 30], (1, 2, 3)[::-2], range(0, 20, 3)[::-2], range(10)[2:-2])

a = list(range(10))
a[2:5] = "x"
print(a)
a[5:2] = [7, 7]
print(a)
a[::3] = "pqrs"
a[len(a):] = (n for n in (1, 2))
print(a)
del a[::-4]
a[1:2] = a
print(a)
a[::-1] = a
del a[-3:], a[0]
print(a)
try:
    a[::2] = [1]
except ValueError as error:
    print(error)


class Echo:
    def __getitem__(self, index):
        return index


middle = slice(1, -1)
print(Echo()[1:2, ::3], Echo()[...], text[middle], middle.stop, middle.indices(6))
