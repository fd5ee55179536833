import sys

print(0.1 + 0.2, 1 / 3, 2 / 3, 100.0, -0.0, 1.1 * 1.1, 4.35 * 100, 1 - 0.9)
for exponent in range(-7, 24):
    x = float(f"1e{exponent}")
    print(x, x * 1.5, x / 3)
print(5e-324, 2.2250738585072014e-308, 2.225073858507201e-308, 1.7976931348623157e308)
print(9007199254740993.0, 9999999999999998.0, 123456789012345678.0, 0.000123456789)
print(sys.float_info.epsilon, sys.float_info.max * 2, -1e308 * 10, 1e308 * 10 - 1e308 * 10)
print([1.0, 2.50, 1e100], (0.1,), {1.5: -2e-9}, str(1e16), repr(1e-5), f"{3.0}")

x = 1.0
for step in range(1, 1075):
    x /= 2
    if step % 97 == 0:
        print(x, 1 / x if step < 1024 else None, float(repr(x)) == x)
total = 0
for _ in range(10):
    total += 0.1
print(total, sum([0.1] * 10), sum([1e100, 1.0, -1e100]))
print((0.75).as_integer_ratio(), (0.1).as_integer_ratio(), (2.0).is_integer())
