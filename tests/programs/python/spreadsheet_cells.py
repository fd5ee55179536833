class Sheet:
    def __init__(self, **cells):
        self.cells = cells
        self.active = set()

    def __call__(self, name):
        if name in self.active:
            raise RecursionError(f"#CYCLE at {name}")
        content = self.cells.get(name, 0)
        if not callable(content):
            return content
        self.active.add(name)
        try:
            return content(self)
        finally:
            self.active.discard(name)

    def show(self):
        for name in self.cells:
            try:
                value = self(name)
            except (ArithmeticError, RuntimeError, TypeError) as error:
                value = error
            print(f"{name}={value}", end="  ")
        print()


sheet = Sheet(a1=10, a2=4, b1=lambda s: s("a1") / s("a2"), b2=lambda s: s("a1") * 2,
              c1=lambda s: sum(map(s, ("b1", "b2", "z9"))))
sheet.show()
for name, content in (("a2", 0), ("a1", "ab"), ("a1", lambda s: s("b2"))):
    sheet.cells[name] = content
    sheet.show()
