"""Regular expressions as combinators: each matcher yields the places where it can end."""


def literal(test):
    def matcher(text, at):
        if at < len(text) and test(text[at]):
            yield at + 1
    return matcher


def sequence(*parts):
    def matcher(text, at):
        if not parts:
            yield at
            return
        for middle in parts[0](text, at):
            yield from sequence(*parts[1:])(text, middle)
    return matcher


def either(*choices):
    return lambda text, at: (end for choice in choices for end in choice(text, at))


def many(part):
    def matcher(text, at):
        for middle in part(text, at):
            yield from matcher(text, middle)
        yield at
    return matcher


digit = literal(str.isdigit)
digits = sequence(digit, many(digit))
number = sequence(either(literal(lambda c: c in "+-"), sequence()), digits,
                  either(sequence(literal(lambda c: c == "."), digits), sequence()))

text, at = "Readings: -12.5, +3, 7. and 0.25e9", 0
while at < len(text):
    end = next(number(text, at), None)
    if end is not None:
        print(at, text[at:end], list(number(text, at)))
    at = end or at + 1
