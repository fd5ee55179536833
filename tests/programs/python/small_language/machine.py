class RunError(Exception):
    pass


class Machine:
    def __init__(self) -> None:
        self.variables: dict[str, int] = {}

    def value(self, tree) -> int:
        if isinstance(tree, int):
            return tree
        try:
            if isinstance(tree, str):
                return self.variables[tree]
            sign, a, b = tree[0], *map(self.value, tree[1:])
            return a // b if sign == "/" else {"+": a + b, "-": a - b, "*": a * b}[sign]
        except (KeyError, ZeroDivisionError) as error:
            raise RunError(f"cannot work out {tree}") from error

    def run(self, statements: list[tuple]) -> None:
        for kind, *parts in statements:
            if kind == "print":
                print(self.value(parts[0]))
            elif kind == "=":
                self.variables[parts[0]] = self.value(parts[1])
            else:
                while self.value(parts[0]):
                    self.run(parts[1])
