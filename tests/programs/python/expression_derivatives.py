class Expr:
    def __add__(self, other):
        return Add(self, wrap(other))

    def __mul__(self, other):
        return Mul(self, wrap(other))

    def __rmul__(self, other):
        return Mul(wrap(other), self)


class Const(Expr):
    def __init__(self, value):
        self.value = value

    def __str__(self):
        return str(self.value)

    def __call__(self, **values):
        return self.value

    def derive(self, name):
        return Const(0)


class Var(Const):
    def __call__(self, **values):
        return values[self.value]

    def derive(self, name):
        return Const(int(name == self.value))


class Binary(Expr):
    def __init__(self, left, right):
        self.left, self.right = left, right

    def __str__(self):
        return f"({self.left} {self.sign} {self.right})"


class Add(Binary):
    sign = "+"

    def __call__(self, **values):
        return self.left(**values) + self.right(**values)

    def derive(self, name):
        return self.left.derive(name) + self.right.derive(name)


class Mul(Binary):
    sign = "*"

    def __call__(self, **values):
        return self.left(**values) * self.right(**values)

    def derive(self, name):
        return self.left.derive(name) * self.right + self.left * self.right.derive(name)


def wrap(value):
    return value if isinstance(value, Expr) else Const(value)


x, y = Var("x"), Var("y")
f = 3 * x * x + x * y + 0.5
print(f, "=", f(x=2, y=5))
for name in "xyz":
    print(f.derive(name), "=", f.derive(name)(x=2, y=5))
