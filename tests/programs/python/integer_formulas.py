"""Whole formulas on ints, at the sizes where one test no longer stands for every step."""

EDGES = [0, 1, 2, 7]
for bits in (19, 20, 21, 29, 30, 31, 32, 58, 59, 60, 61, 62, 63, 64):
    EDGES += [2**bits - 1, 2**bits, 2**bits + 1]
EDGES += [-edge for edge in EDGES]


def formulas(a, b):
    return (
        a + b + 1,
        a - b - a - b,
        (a + b) * (a + b + 1) // 2 + a,
        a * b * a % 1000003,
        (a * 1103515245 + 12345) % 2147483648,
        (a << 13 ^ b) & 0xFFFFFFFF,
        (a >> 3 | b) * 5 // 7,
        (a & b) * (a | b) - (a ^ b),
        (a % 8 - b % 10) * 4611686018427387904,
        -(2**63) + a * 2 + (1 << 64) - 10**30,
    )


digest = 0
for first in EDGES:
    for second in EDGES:
        for result in formulas(first, second):
            digest = (digest * 31 + result) % (2**89 - 1)
    print(first, digest)
