from math import cos, exp, pi, sin, sqrt


def bisect(f, low, high, *, tolerance=1e-12):
    while high - low > tolerance:
        middle = (low + high) / 2
        if (f(middle) > 0) == (f(high) > 0):
            high = middle
        else:
            low = middle
    return low


def simpson(f, a, b, n=200):
    h = (b - a) / n
    inner = sum((4 if i % 2 else 2) * f(a + i * h) for i in range(1, n))
    return (f(a) + inner + f(b)) * h / 3


def runge_kutta(slope, y, end, steps):
    h = end / steps
    for _ in range(steps):
        k1 = slope(y)
        k2 = slope(y + h * k1 / 2)
        k3 = slope(y + h * k2 / 2)
        y += h * (k1 + 2 * k2 + 2 * k3 + slope(y + h * k3)) / 6
    return y


print(bisect(lambda x: x * x - 2, 0, 2), round(bisect(lambda x: cos(x) - x, 0, 1), 9))
print(round(simpson(sin, 0, pi), 10), round(simpson(lambda x: exp(-x * x), -6, 6) / sqrt(pi), 10))
print(simpson(abs, -1, 1), runge_kutta(lambda y: y, 1, 1, 100))
