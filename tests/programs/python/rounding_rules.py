import math

for x in (0.5, 1.5, 2.5, -0.5, -1.5, 0.49999999999999994, 2.675, -3.7, 1e15 + 0.5, 1e22):
    print(x, round(x), int(x), math.floor(x), math.ceil(x), math.trunc(x), round(x, 0))
for x in (2.675, 1.005, 0.125, 0.375, -0.001, 1234.5678, 5e-324, 1e300):
    print(round(x, 2), round(x, 1), round(x, -2), round(x, 20))
for n in (5, 15, 25, -25, 149, 150, 250, 10 ** 20 + 500):
    print(round(n, -1), round(n, -2), round(n, -3), round(n, 2), round(n))
for x in (0.5, 1.5, 2.5, 0.25, 0.35, 9.995, 999.9999, -0.04):
    print("%.0f %.1f %.2f" % (x, x, x), f"{x:.0f} {x:.1e} {x:.2g}")


def attempt(convert, value):
    try:
        return convert(value)
    except (OverflowError, ValueError) as error:
        return f"{type(error).__name__}: {error}"


for special in (math.inf, -math.inf, math.nan):
    print(attempt(round, special), attempt(int, special), attempt(math.floor, special), sep=" | ")
    print(round(special, 2))
