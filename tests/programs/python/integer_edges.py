def around(power):
    base = 2 ** power
    return [base - 1, base, base + 1, -base - 1, -base, -base + 1]


for power in (31, 32, 53, 61, 62, 63, 64):
    for n in around(power):
        print(n, n + 1, n - 1, -n, abs(n), ~n, n * 2, n * n, n // 3, n % 1000, n.bit_length())


def climb(start):
    n = start
    for _ in range(4):
        n += 1
        print(n, end=" ")
    for _ in range(4):
        n -= 1
    print(n == start, {start: "found"}[n], [10, 20][n - start])


for power in (30, 31, 62, 63, 64):
    climb(2 ** power - 2)
    climb(-2 ** power - 2)
print(3037000500 * 3037000500, 2147483648 * -2147483648, 4294967296 * 4294967296)
print(sum([2 ** 62] * 4), list(range(2 ** 63 - 2, 2 ** 63 + 2)), 9223372036854775807 + True)
