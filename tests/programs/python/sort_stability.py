words = "pear Fig apple kiwi fig Plum date Apple lime".split()
print(sorted(words), sorted(words, key=str.lower), sep="\n")
print(sorted(words, key=len), sorted(words, key=len, reverse=True), sep="\n")
print(min(words, key=len), max(words, key=str.lower), max([], default="none"))
print(sorted([1, 1.0, True, 0, -0.0, False]), sorted([1, 1.0, True], reverse=True))
print(sorted([(2, "b"), (1, "z"), (2, "a"), (1,), ()]), sorted([[2], [1, 5], [1]]))

calls = []


def key(n):
    calls.append(n)
    return -n


numbers = [3, 1, 2]
print(numbers.sort(key=key), numbers, calls)

records = [(i * 31 % 7, i) for i in range(500)]
by_group = sorted(records, key=lambda record: record[0])
print(by_group == sorted(records), by_group[68:76])
records.sort(key=lambda record: record[0] % 2, reverse=True)
print(records[:5], records[-5:])
try:
    numbers.sort(key=lambda n: 1 // (n - 1))
except ZeroDivisionError:
    print("unchanged", numbers)
