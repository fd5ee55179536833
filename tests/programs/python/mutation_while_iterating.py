numbers = [1, 2, 2, 3, 4, 4, 5]
for n in numbers:
    if n % 2 == 0:
        numbers.remove(n)
print(numbers)

for i, n in enumerate(numbers):
    if n < 4:
        numbers.append(n * 3)
print(numbers, i)

for n in numbers:
    numbers = []
print(n)

shrinking = list("abcdef")
for letter in reversed(shrinking):
    print(letter, end="")
    del shrinking[-2:]
print(shrinking)

stock = {"a": 1, "b": 2}
for name, count in stock.items():
    stock["b"] = count * 10
print(stock)
for grow in (stock, {1, 2}):
    try:
        for _ in grow:
            grow.update({99: 0})
    except RuntimeError as error:
        print(error)

data = [1]
cursor = iter(data)
data.append(2)
print(list(cursor))
data.append(3)
print(list(cursor))
