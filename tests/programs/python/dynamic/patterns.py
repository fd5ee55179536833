"""The match statement, and annotations that are not evaluated."""
from __future__ import annotations

import collections
import dataclasses
import enum


class Key(enum.Enum):
    UP = 1


@dataclasses.dataclass
class Point:
    x: int|None
    y: dict[ str,list["Later"] ] = 0


def describe(subject: Unknown[1,2]) -> None:
    match subject:
        case None | True:
            return "singleton"
        case 0 | -1.5 | 1 + 2j | "zero":
            return "literal"
        case Key.UP:
            return "value"
        case int(n) | float(n) if n > 100:
            return f"large {n}"
        case []:
            return "empty"
        case [Point(0, y), *_, Point(y=0) as last]:
            return f"path from {y} to {last}"
        case [first, *middle, (left, right)]:
            return f"{first} {middle} {left} {right}"
        case {"kind": str() as kind, **rest}:
            return f"{kind} with {rest}"
        case Point(1, 2, 3):
            return "never"
        case other:
            return f"other {other!r:>6}"


counts = collections.defaultdict(int)
for subject in (None, 1, 0.0, -1.5, 1 + 2j, Key.UP, 101, 2e3, (), "ab", counts,
                [Point(0, 5), 1, Point(7)], collections.deque([1, 2, 3, [4, 5]]),
                {"kind": "box", "size": 2}, {"kind": 3}, Point(1)):
    try:
        print(describe(subject))
    except TypeError as error:
        print(error)
print(counts, Point.__annotations__, describe.__annotations__)
print({100, 8, 16, 24, 0}, [n for n in {3, 11, 19, 27}], "\ud800".encode("utf-8", "surrogatepass"))
