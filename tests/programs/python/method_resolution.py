class Base:
    kind = "base"

    def trail(self):
        return ["Base"]

    @classmethod
    def make(cls):
        return cls.__name__

    @staticmethod
    def twice(x):
        return 2 * x


class Left(Base):
    def trail(self):
        return ["Left"] + super().trail()


class Right(Base):
    kind = "right"

    def trail(self):
        return ["Right"] + super(Right, self).trail()

    @classmethod
    def make(cls):
        return "made " + super().make()


class Both(Left, Right):
    def trail(self):
        return ["Both"] + super().trail()


both = Both()
print(both.trail(), Left().trail(), Left.trail(both), super(Left, both).trail())
print(both.kind, Left.kind, both.make(), Left.make(), both.twice(4), Both.twice("a"))
print([c.__name__ for c in Both.__mro__], Both, type(both) is Both, type(3), type(None))
try:
    class Impossible(Base, Left):
        pass
except TypeError:
    print("no consistent order")
