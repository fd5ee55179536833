from __future__ import annotations


class Matrix:
    def __init__(self, rows: list[list[float]]) -> None:
        self.rows = [list(row) for row in rows]

    @classmethod
    def identity(cls, n: int) -> Matrix:
        return cls([[int(i == j) for j in range(n)] for i in range(n)])

    def __getitem__(self, place: tuple[int, int]) -> float:
        return self.rows[place[0]][place[1]]

    def __matmul__(self, other: Matrix) -> Matrix:
        columns = list(zip(*other.rows))
        return Matrix([[sum(a * b for a, b in zip(r, c)) for c in columns] for r in self.rows])

    def __pow__(self, n: int) -> Matrix:
        result, base = Matrix.identity(len(self.rows)), self
        while n:
            if n & 1:
                result @= base
            base @= base
            n >>= 1
        return result

    def solve(self, right: list[float]) -> list[float]:
        a = [row + [b] for row, b in zip(self.rows, right)]
        for i in range(len(a)):
            pivot = max(range(i, len(a)), key=lambda r: abs(a[r][i]))
            a[i], a[pivot] = a[pivot], a[i]
            for j in range(len(a)):
                if j != i:
                    factor = a[j][i] / a[i][i]
                    a[j] = [x - factor * y for x, y in zip(a[j], a[i])]
        return [row[-1] / row[i] for i, row in enumerate(a)]


print((Matrix([[1, 1], [1, 0]]) ** 150)[0, 1])
print((Matrix([[0.9, 0.1], [0.5, 0.5]]) ** 10).rows)
print(Matrix([[2, 1, -1], [-3, -1, 2], [-2, 1, 2]]).solve([8, -11, -3]))
