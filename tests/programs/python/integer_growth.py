def factorial(n: int) -> int:
    result: int = 1
    for i in range(2, n + 1):
        result *= i
    return result


def fibonacci(n: int) -> int:
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return a


def doubled(times: int) -> list[int]:
    values = [-1]
    while len(values) <= times:
        values.append(values[-1] << 1)
    return values


for n in (12, 13, 20, 21, 25, 50):
    print(n, factorial(n))
for n in (46, 47, 90, 91, 92, 93, 94, 300):
    print(n, fibonacci(n))
print(doubled(66)[-6:], factorial(30) // factorial(28), factorial(200) / factorial(198))
print(sum(map(int, str(2 ** 1000))), len(str(factorial(500))), f"{factorial(25):,}")
print(pow(7, 10 ** 20, 10 ** 18 + 9), pow(3, -1, 1000), pow(-2, 63), pow(2, 5, -7), 0 ** 0)
