def show(a, b):
    print(a, b, a // b, a % b, divmod(a, b), a / b)


for a in (7, -7, 0, 6, -6, -1):
    for b in (2, -2, 3, -1, 8):
        show(a, b)
for a in (7.5, -7.5, 0.0, -0.0, 1e-20, -1e-20, 6.0, 1e18):
    for b in (2, -2.0, 0.1):
        show(a, b)
show(5, float("inf"))
show(-5, float("inf"))
show(-2 ** 63, -1)
show(-2 ** 62, -1)
show(-2 ** 31, -1)
show(-10 ** 30, 7)
show(7, -10 ** 30)
show(10 ** 30 + 1, -10 ** 15)

# Constant divisors are the ones that become shifts and multiplications.
for n in range(-9, 10, 2):
    print(n // 2, n % 2, n // 4, n % 8, n // -4, n % -4, n // 10, n % 10, n >> 1, int(n / 2))
print(-7 // 2, -(7 // 2), -7 % 3, 7 % -3, -1 // 10 ** 20)
