TEXT = """A compiler that changes the meaning of a program is worse than no compiler,
because the people who trust it   will look for the mistake everywhere else first.
Extraordinarily-long-hyphenated-compounds stand alone."""


def wrap(words, width):
    line = []
    for word in words:
        if line and len(" ".join(line + [word])) > width:
            yield line
            line = []
        line.append(word)
    yield line


def justify(line, width):
    if len(line) == 1:
        return line[0].ljust(width)
    each, extra = divmod(width - sum(map(len, line)), len(line) - 1)
    gaps = [" " * (each + (i < extra)) for i in range(len(line) - 1)]
    return "".join(word + gap for word, gap in zip(line, gaps + [""]))


for width in (28, 45):
    *body, last = wrap(TEXT.split(), width)
    print("+" + "-" * width + "+")
    for line in body:
        print(f"|{justify(line, width)}|")
    print(f"|{' '.join(last):^{width}}|")
