import math
from typing import Sequence


def mean(xs: Sequence[float]) -> float:
    return sum(xs) / len(xs)


def median(xs: Sequence[float]) -> float:
    s = sorted(xs)
    half = len(s) // 2
    return s[half] if len(s) % 2 else (s[half - 1] + s[half]) / 2


def deviation(xs: Sequence[float]) -> float:
    m = mean(xs)
    return math.sqrt(sum((x - m) * (x - m) for x in xs) / (len(xs) - 1))


def fit(xs: Sequence[float], ys: Sequence[float]) -> tuple[float, float]:
    mx, my = mean(xs), mean(ys)
    slope = sum((x - mx) * (y - my) for x, y in zip(xs, ys)) / sum((x - mx) ** 2 for x in xs)
    return slope, my - slope * mx


hours = [1, 2, 3, 4, 5, 6, 7]
scores = [52.5, 55.0, 61.25, 70, 68.5, 80, 91.75]
for data in (hours, scores, scores[1:]):
    print(mean(data), median(data), deviation(data), min(data), max(data))
print("y = %.4fx %+.4f" % fit(hours, scores))
for low in range(50, 100, 10):
    print(f"{low}-{low + 9}", "*" * sum(low <= s < low + 10 for s in scores))
