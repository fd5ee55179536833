"""Floats to and from text, and the parts of math whose results no C library decides."""

import math

state = 88172645463325252


def draw(limit):
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return (state >> 11) % limit


def draw_float():
    kind = draw(4)
    if kind == 0:
        number = math.ldexp(draw(2**53), draw(2000) - 1120)
    elif kind == 1:
        number = draw(100000) / 10 ** draw(7)
    elif kind == 2:
        number = draw(4000) / 16
    else:
        number = math.ldexp(draw(2**53), draw(90) - 75)
    return -number if draw(3) == 0 else number


def attempt(action):
    try:
        return action()
    except (ArithmeticError, ValueError) as error:
        return f"{type(error).__name__}: {error}"


def digest(name, numbers, operation):
    total = 0
    for number in numbers:
        total = (total * 1000003 + int("".join(filter(str.isalnum, operation(number))), 36)) % (
            2**61 - 1
        )
    print(name, total)


def neighbours(number):
    return f"{math.nextafter(number, 0)} {number} {math.nextafter(number, math.inf)}"


def near_tie(number):
    nudge = math.ulp(number) * (draw(3) - 1) / 2**70
    return repr(math.fsum([number, math.ulp(number) / 2, nudge]))


twos = [math.ldexp(1, exponent) for exponent in range(-1074, 1024)]
tens = [float(f"1e{exponent}") for exponent in range(-323, 309)]
mixed = [draw_float() for _ in range(1500)]
digest("powers of two", twos, neighbours)
digest("powers of ten", tens, lambda x: f"{neighbours(x)} {x:.0e} {x:.16e} {x:.25e}")
digest("repr", mixed, lambda x: f"{x} {float(repr(x)) == x} {hash(x)}")
digest("formats", mixed, lambda x: f"{x:.{draw(20)}f} {x:.{draw(20)}e}")
digest("hex", mixed, lambda x: f"{x.hex()} {float.fromhex(x.hex()) == x} {x.as_integer_ratio()}")
digest("round", mixed, lambda x: f"{round(x)} {round(x, draw(20) - 4)} {math.floor(x)}")
digest("divmod", mixed, lambda x: f"{divmod(x, draw(1000) / 7 - 50.01)}")
digest("fsum", mixed, near_tie)
digest("lengths", mixed, lambda x: f"{math.hypot(x, x / 3)} {math.dist((x, 1, 2), (3, x, 0.1))}")

print(2**53 + 1 > 2.0**53, 10**400 < math.inf, 10**23 == 1e23, math.nan != 10**400, 0.0 == -0)
print(round(2.675, 2), round(-0.4, 0), round(1e308, -309), attempt(lambda: round(1.7e308, -308)))
print(1 / 2**1074, 1 / 2**1075, 3 / 2**1075, float(2**1024 - 2**970 - 1), 0 / -(2**70))
print(attempt(lambda: 0.0**-1), attempt(lambda: 10.0**400), attempt(lambda: int(math.nan)))
print(attempt(lambda: math.fsum([math.inf, -math.inf])), attempt(lambda: math.fsum([1e308] * 2)))
print(attempt(lambda: math.log(0)), attempt(lambda: math.exp(1000)), math.log2(2**5000))
print(math.gamma(23), f"{math.gamma(-2.5):.12f} {math.lgamma(100.5):.10f}", math.gamma(-200.5))
for text in ["1_0.0_1e+0_1", "1._5", ".", "-iNfinity ", "2.4703282292062328e-324", "1e" + "9" * 30]:
    print(attempt(lambda: float(text)))
first, second = float("nan"), float("nan")
print(first in [first], first in [second], len({first, second, first}), first is math.nan)
