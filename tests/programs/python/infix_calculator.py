def tokenize(text):
    i = 0
    while i < len(text):
        c = text[i]
        if c.isspace():
            i += 1
        elif c.isdigit():
            j = i
            while j < len(text) and (text[j].isdigit() or text[j] == "."):
                j += 1
            yield float(text[i:j]) if "." in text[i:j] else int(text[i:j])
            i = j
        elif c in "+-*/%^()":
            yield c
            i += 1
        else:
            raise SyntaxError("unexpected %r at %d" % (c, i))


OPERATORS = {
    "+": (1, lambda a, b: a + b),
    "-": (1, lambda a, b: a - b),
    "*": (2, lambda a, b: a * b),
    "/": (2, lambda a, b: a / b),
    "%": (2, lambda a, b: a % b),
    "^": (3, lambda a, b: a ** b),
}


def parse(tokens, lowest=1):
    token = tokens.pop(0)
    if token == "(":
        left = parse(tokens)
        tokens.pop(0)
    elif token == "-":
        left = -parse(tokens, 3)
    else:
        left = token
    while tokens and tokens[0] in OPERATORS and OPERATORS[tokens[0]][0] >= lowest:
        sign = tokens.pop(0)
        level, apply = OPERATORS[sign]
        left = apply(left, parse(tokens, level + (sign != "^")))
    return left


for source in ["1+2*3", "(1+2)*3.5", "2^3^4", "-7 % 3", "2^-2", "8/2/2", "1/0", "2 $ 3", "4 +"]:
    try:
        print(source, "=", parse(list(tokenize(source))))
    except (SyntaxError, ArithmeticError, IndexError) as e:
        print(source, "fails:", e)
