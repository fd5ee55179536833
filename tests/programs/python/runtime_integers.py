"""Ints of every size through every operator, with limbs that provoke carries and corrections."""

import math

AWKWARD_LIMBS = [0, 1, 2**32 - 1, 2**32, 2**62, 2**63 - 1, 2**63, 2**64 - 2, 2**64 - 1]
state = 2463534242


def draw(limit):
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return (state >> 24) % limit


def draw_int(most_limbs):
    number = 0
    for _ in range(draw(most_limbs + 1)):
        limb = AWKWARD_LIMBS[draw(len(AWKWARD_LIMBS))] if draw(3) else state
        number = number << 64 | limb
    number >>= draw(64) * draw(2)
    return -number if draw(3) == 0 else number


def attempt(action):
    try:
        return action()
    except (ArithmeticError, MemoryError, ValueError) as error:
        return f"{type(error).__name__}: {error}"


def digest(name, rounds, most_limbs, operation):
    total = 0
    for _ in range(rounds):
        left = draw_int(most_limbs)
        right = draw_int(most_limbs) or 1
        total = hash((total, operation(left, right)))
    print(name, total)


digest("sums", 3000, 3, lambda a, b: (a + b, a - b, -a, abs(a), a < b, a == b))
digest("products", 3000, 3, lambda a, b: (a * b, a ** draw(4)))
digest("quotients", 6000, 5, lambda a, b: (a // b, a % b, a / b, divmod((b << 64) - 1, b)))
digest("bits", 3000, 3, lambda a, b: (a & b, a | b, a ^ b, ~a, a.bit_length(), a.bit_count()))
digest("shifts", 3000, 3, lambda a, b: (a << draw(140), b >> draw(140)))
digest("rounding", 1000, 3, lambda a, b: (float(a), a <= float(a), round(b, -draw(40))))
digest("text", 1000, 4, lambda a, b: (int(str(a), 10 + draw(27)), int(oct(b), 0), int(hex(b), 16)))
digest("divisors", 500, 6, lambda a, b: (math.gcd(a * b, b * draw_int(4)), math.lcm(a, b)))
digest("roots", 500, 6, lambda a, b: (math.isqrt(abs(a)), math.isqrt(b * b - 1)))
digest("modular powers", 300, 2, lambda a, b: pow(a, abs(draw_int(1)), b))
digest("long operands", 40, 300, lambda a, b: (a * b, divmod(a, b), math.gcd(a, b)))

print(math.factorial(25), math.perm(2**64, 2), math.comb(300, 150), math.comb(5, 7))
print(pow(38, -1, 97), pow(3, -5, -(2**89 - 1)), pow(5, 0, 1), attempt(lambda: pow(6, -1, 9)))
print(-(2**62) // -1, abs(-(2**62)), 2**62 - 1 + True, True & True, True | 2, -1 >> 2**70)
print(attempt(lambda: 2**64 % 0), attempt(lambda: 2**64 // 0), attempt(lambda: 1 << -1))
print(attempt(lambda: 1 << 2**70), attempt(lambda: 10**400 / 3), attempt(lambda: 10**400 + 0.5))
print(len(str(10**4300 - 1)), attempt(lambda: str(10**4300)), attempt(lambda: int("1" * 4301)))
for text in [" -0x_fF\n", "0_0", "010", "1__0", "1_", "\u0661\u0662\u2003", "\x1c1", "", "1\0"]:
    print(attempt(lambda: int(text)), attempt(lambda: int(text, 0)))
