"""`format`, `str.format` and `%` on seeded random specifications, many of them wrong."""

ROUNDS = 1500
state = 11


class Money:
    cents = 250

    def __format__(self, specification):
        return f"<{specification}>"

    def __repr__(self):
        return "Money(€)"

    def __int__(self):
        return 2

    def __float__(self):
        return 2.5


VALUES = [
    0, 7, -42, 255, 1234567, -(10**25), 0x20AC, True, 0.0, -0.0, 0.5, 2.5, -0.0004, 99.9996, 100.0,
    1234567.891, 1e16, 1.5e-7, 1e100, float("inf"), float("-inf"), float("nan"), "", "text", "é€",
    None, [1], Money(),
]


def pick(choices):
    global state
    state = (state * 1103515245 + 12345) % 2147483648
    return choices[(state >> 8) % len(choices)]


def sometimes(choices):
    return pick(choices) if pick([True, False, False]) else ""


def show(action, *arguments):
    try:
        result = action(*arguments)
    except (TypeError, ValueError, LookupError, OverflowError, AttributeError) as error:
        result = f"{type(error).__name__}: {error}"
    print(ascii(arguments), ascii(result))


for _ in range(ROUNDS):
    layout = sometimes(["<", ">", "^", "=", "*<", "0=", "0>", "€^"]) + sometimes("+- ")
    flags = sometimes(["z", "#", "0", "#0", "0"]) + sometimes(["1", "8", "9", "12", "13"])
    digits = sometimes([",", "_", ",", ",_"]) + sometimes([".0", ".1", ".3", ".3", ".17", "."])
    kind = pick(["", "", "", "d", "f", "f", "g", pick("bcoxXneEFG%s"), pick("bcoxXneEFG%s?\0")])
    show(format, pick(VALUES), layout + flags + digits + kind)

    flags = sometimes(["(key)", "", "", ""]) + sometimes("-+ #0") + sometimes("-+ #0")
    digits = sometimes(["1", "8", "12", "*"]) + sometimes([".", ".0", ".3", ".12", ".*"])
    template = "[%" + flags + digits + pick(list("sradiuoxXeEfFgGc%y") + ["ld"]) + "]"
    value = pick(VALUES)
    stars = [pick([-9, 0, 6]) for _ in range(template.count("*"))]
    show(lambda text, x: text % x, template, {"key": value} if "(" in template else (*stars, value))

PIECES = ["{", "}", "{}", "{0}", "{1", "{a", "{b[k]", "[0]", "[", "]", "{1.cents", "!r", "!", ":",
          ":>", "4", "{2}", "}", "}", "é"]
for _ in range(ROUNDS):
    template = "".join([pick(PIECES) for _ in range(pick([1, 2, 3, 4, 5]))])
    show(lambda text: text.format("€x", Money(), 5, a=[3], b={"k": 1.5}), template)

for template in ["%", "%(a", "%(a)s %s", "%s %(a)s", "", "%s %s", "%5%", "%.9999999999f", "%é"]:
    for operand in [(), (1,), 1, {"a": 1}, [1], "a", Money()]:
        show(lambda text, x: text % x, template, operand)
show(lambda text: text.format_map({"a": 1, "w": 4}), "{a:{w}}|{a!s:.{w}}")
show(lambda text: text.format_map({}), "{}")
show(lambda text: text.format(1, 2, 3), "{:{:{}}}")
show(format, 1, None)
show(format, 1, "9" * 20)
