from math import gcd


class Ratio:
    def __init__(self, top, bottom=1):
        if bottom == 0:
            raise ZeroDivisionError("Ratio(%s, 0)" % top)
        common = gcd(top, bottom) * (1 if bottom > 0 else -1)
        self.top, self.bottom = top // common, bottom // common

    @staticmethod
    def of(value):
        return value if isinstance(value, Ratio) else Ratio(value)

    def __add__(self, other):
        other = self.of(other)
        return Ratio(self.top * other.bottom + other.top * self.bottom, self.bottom * other.bottom)

    __radd__ = __add__

    def __neg__(self):
        return Ratio(-self.top, self.bottom)

    def __sub__(self, other):
        return self + -other

    def __rtruediv__(self, other):
        return Ratio(other * self.bottom, self.top)

    def __eq__(self, other):
        return (self - other).top == 0

    def __hash__(self):
        return hash((self.top, self.bottom))

    def __float__(self):
        return self.top / self.bottom

    def __repr__(self):
        return f"{self.top}/{self.bottom}"


harmonic = sum(Ratio(1, n) for n in range(1, 61))
print(harmonic, float(harmonic))
golden = Ratio(1)
for _ in range(30):
    golden = 1 + 1 / golden
print(golden, float(golden), Ratio(3, -6), Ratio(4, 2) == 2, Ratio(1, 3) != Ratio(2, 6))
print(len({Ratio(a, b) for a in range(1, 9) for b in range(1, 9)}))
