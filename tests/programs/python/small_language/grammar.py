class Parser:
    def __init__(self, source: str) -> None:
        self.tokens = source.split() + ["}"]

    def take(self) -> str:
        return self.tokens.pop(0)

    def block(self) -> list[tuple]:
        statements = [self.statement()]
        while self.take() == ";":
            statements.append(self.statement())
        return statements

    def statement(self) -> tuple:
        word = self.take()
        if word == "print":
            return word, self.expression()
        if word == "while":
            condition, _ = self.expression(), self.take()
            return word, condition, self.block()
        return self.take(), word, self.expression()

    def expression(self, levels=("+-", "*/")):
        if not levels:
            token = self.take()
            if token == "(":
                return (self.expression(), self.take())[0]
            return int(token) if token.isdigit() else token
        tree = self.expression(levels[1:])
        while self.tokens[0] in levels[0]:
            tree = (self.take(), tree, self.expression(levels[1:]))
        return tree
