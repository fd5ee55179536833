"""The methods of str on seeded random text, narrow and wide, and on wrong arguments."""

ROUNDS = 150
ALPHABETS = ["ab", "aB \t", "ab,\n\r", "aAéÉß ÿµ\xa0\x85", "aΣσ.' 😀\u2028ǅİ", "+-01_x"]
state = 7


def below(limit):
    global state
    state = (state * 1103515245 + 12345) % 2147483648
    return (state >> 8) % limit


def text_of(alphabet, longest):
    return "".join([alphabet[below(len(alphabet))] for _ in range(below(longest + 1))])


def bound():
    return None if below(3) == 0 else below(31) - 15


def show(*results):
    # A string that came out wider than it need be would differ from this copy.
    for result in results:
        if isinstance(result, str):
            assert result in {"".join([chr(ord(c)) for c in result])}
    print(ascii(results))


for _ in range(ROUNDS):
    letters = ALPHABETS[below(len(ALPHABETS))]
    s, part, other = text_of(letters, 20), text_of(letters, 2), text_of(ALPHABETS[below(5)], 3)
    start, end, count, width = bound(), bound(), below(5) - 1, below(25)
    show(s, part, other, s[start:end], s[start:end:count or -2], s + other, other * count)
    show(s.find(part, start, end), s.rfind(part, start, end), s.count(part, start, end), other in s)
    show(s.startswith(part, start, end), s.endswith((other, part), start, end), s < other)
    show(s.split(), s.split(None, count), s.rsplit(None, count), s.splitlines(count > 0))
    show(s.strip(), s.strip(part), s.lstrip(other), s.rstrip(part), s.removeprefix(part))
    show(s.replace(part, other, count), s.removesuffix(part), other.join(s), s.expandtabs(count))
    show(s.center(width, letters[-1]), s.ljust(width), s.rjust(width, "€"), s.zfill(width))
    show(s.lower(), s.upper(), s.title(), s.capitalize(), s.swapcase(), s.casefold(), repr(s))
    show(s.istitle(), s.islower(), s.isupper(), s.isidentifier(), "".join(reversed(s)))
    show(s.translate(str.maketrans({"a": other, "b": None, 32: 0x20AC})))
    if part:
        show(s.split(part, count), s.rsplit(part, count), s.partition(part), s.rpartition(part))

# Sums that share their characters must not see each other's additions.
versions = [""]
for step in range(600):
    base = versions[-1] if below(8) else versions[-1 - below(min(len(versions), 4))]
    versions.append(base + text_of("abcé" if step < 400 else "ab😀", 5))
print([(len(version), version[-4:], version.count("ab")) for version in versions[::7]])

nearly = "a" * 300 + "b" + "a" * 300
print(("a" * 5000 + nearly).find(nearly), nearly in "a" * 5000, ("€" + nearly * 3).count(nearly))

for wrong in [None, 1.5, ["a"], ("b", 1), "", "ab", -1, True, 2**63, -(2**70)]:
    for attempt in [
        lambda x: "abc"[x], lambda x: "abc" + x, lambda x: "" * x, lambda x: x in "abc",
        lambda x: "abc".find(x), lambda x: "abc".rindex("c", x), lambda x: "abc".endswith(x),
        lambda x: "abc".split(x), lambda x: "a b".rsplit(maxsplit=x), lambda x: "abc".lstrip(x),
        lambda x: "abc".partition(x), lambda x: "abc".replace("a", x), lambda x: "-".join(x),
        lambda x: "abc".center(5, x), lambda x: "abc".zfill(x), lambda x: "a\tb".expandtabs(x),
        lambda x: "a\nb".splitlines(x), lambda x: "abc".removeprefix(x), lambda x: chr(x),
        lambda x: "abc".translate({97: x}), lambda x: "abc".translate(x), lambda x: ord(x),
        lambda x: str.maketrans(x), lambda x: str.maketrans("ab", x), lambda x: str(x, "utf-8"),
    ]:
        try:
            print(ascii(attempt(wrong)))
        except (TypeError, ValueError, IndexError, OverflowError) as error:
            print(type(error).__name__, error)
