"""NumPy, with calls back into the program."""
import numpy as np
from numpy.linalg import solve


class Celsius(np.ndarray):
    def __array_finalize__(self, source):
        self.unit = getattr(source, "unit", "C")


def unchanged(size):
    # NumPy reuses a large operand that nothing else refers to. A variable's must survive.
    ones = np.ones(size)
    twos = ones + ones
    threes = ones + 2.0
    return ones.sum(), twos.sum(), threes.sum()


matrix = np.array([[3.0, 1.0], [1.0, 2.0]])
print(np.round(solve(matrix, [9, 8]), 6), matrix @ matrix, unchanged(100_000))
grid = np.arange(24).reshape(2, 3, 4)
grid[..., ::2] *= -1
print(grid[1, :, None, -1], grid[(grid > 5) & (grid < 12)], 2 ** grid[0, 0, 1], 1.5 * grid[0, 0])
print(np.vectorize(lambda n: n * n + 1)(np.arange(4)), np.apply_along_axis(lambda r: r[0], 1, grid))
print(np.fromiter((n / 2 for n in range(4)), float), np.zeros(2).view(Celsius)[:1].unit)
print(np.random.default_rng(1).integers(0, 10, 5), type(np.float64(1) + 1.0), [*np.arange(2), 5])
try:
    if 0 < grid < 5:
        pass
except ValueError as error:
    print(error)
