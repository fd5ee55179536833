class Reader:
    ESCAPES = {"n": "\n", "t": "\t", '"': '"', "\\": "\\", "/": "/"}

    def __init__(self, text):
        self.text, self.at = text, 0

    def peek(self):
        while self.text[self.at:self.at + 1].isspace():
            self.at += 1
        return self.text[self.at:self.at + 1]

    def expect(self, char):
        if self.peek() != char:
            raise ValueError(f"expected {char!r} at offset {self.at}")
        self.at += 1

    def items(self, opener, closer, read):
        self.expect(opener)
        first = True
        while self.peek() != closer:
            if not first:
                self.expect(",")
            first = False
            yield read()
        self.at += 1

    def pair(self):
        key = self.string()
        self.expect(":")
        return key, self.value()

    def string(self):
        self.expect('"')
        out = ""
        while (c := self.text[self.at]) != '"':
            self.at += 1
            if c == "\\" and self.text[self.at] == "u":
                c = chr(int(self.text[self.at + 1:self.at + 5], 16))
                self.at += 5
            elif c == "\\":
                c = self.ESCAPES[self.text[self.at]]
                self.at += 1
            out += c
        self.at += 1
        return out

    def value(self):
        c = self.peek()
        if c == "{":
            return dict(self.items("{", "}", self.pair))
        if c == "[":
            return list(self.items("[", "]", self.value))
        if c == '"':
            return self.string()
        for word, meaning in (("true", True), ("false", False), ("null", None)):
            if self.text.startswith(word, self.at):
                self.at += len(word)
                return meaning
        start = self.at
        while self.at < len(self.text) and self.text[self.at] in "+-.eE0123456789":
            self.at += 1
        number = self.text[start:self.at]
        return int(number) if number.lstrip("-").isdigit() else float(number)


for document in ['{"a": [1, -2.5e3, true, null], "b": {"c": "x\\ty\\u00e9"}}', "[]", "[1 2]",
                 "12345678901234567890123", '{"k" 1}', "[oops]"]:
    try:
        print(Reader(document).value())
    except ValueError as problem:
        print("bad:", problem)
