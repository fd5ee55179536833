from __future__ import annotations

import math
from typing import Iterable


class Vec:
    def __init__(self, x: float, y: float) -> None:
        self.x: float = x
        self.y: float = y

    def __sub__(self, other: Vec) -> Vec:
        return Vec(self.x - other.x, self.y - other.y)

    def __xor__(self, other: Vec) -> float:
        return self.x * other.y - self.y * other.x

    def __abs__(self) -> float:
        return math.sqrt(self.x * self.x + self.y * self.y)

    def __iter__(self):
        return iter((self.x, self.y))

    def __repr__(self) -> str:
        return f"Vec({self.x!r}, {self.y!r})"


def chain(points: Iterable[Vec]) -> list[Vec]:
    hull: list[Vec] = []
    for p in points:
        while len(hull) > 1 and (hull[-1] - hull[-2]) ^ (p - hull[-2]) <= 0:
            hull.pop()
        hull.append(p)
    return hull[:-1]


points = sorted([Vec(i * 17 % 23, i * i % 19 / 2) for i in range(40)], key=tuple)
hull = chain(points) + chain(reversed(points))
sides = list(zip(hull, hull[1:] + hull[:1]))
print(hull)
print("area", sum(a ^ b for a, b in sides) / 2, "perimeter", sum(abs(a - b) for a, b in sides))
