"""Every code point's properties and case mappings, as a checksum for each block of them."""

BLOCK = 4096


def checksum(text):
    total = 0
    for character in text:
        total = (total * 31 + ord(character)) % 1000000007
    return total


def properties(c):
    return (
        c.isalpha(), c.isalnum(), c.isdecimal(), c.isdigit(), c.isnumeric(), c.islower(),
        c.isupper(), c.istitle(), c.isspace(), c.isprintable(), c.isidentifier(),
        ("a" + c).isidentifier(),
    )


for first in range(0, 0x110000, BLOCK):
    characters = [chr(code) for code in range(first, first + BLOCK)]
    changes = []
    previous = None
    for c in characters:
        found = properties(c)
        if found != previous:
            changes.append(f"{ord(c):x}{found}")
        previous = found
    text = " ".join(characters)
    mapped = [text.lower(), text.upper(), text.title(), text.casefold(), text.swapcase()]
    # A sigma is final unless a letter follows, and some characters are looked past for that.
    sigmas = ("aΣ" + "a aΣ".join(characters)).lower()
    print(
        f"{first:06x}",
        checksum("".join(changes)),
        [0 if result == text else checksum(result) for result in mapped],
        checksum(sigmas) if "σ" in sigmas else sigmas.count("ς"),
        len(repr(text)),
        len(text.splitlines()),
        checksum("".join([str(int(c)) for c in characters if c.isdecimal()])),
    )
