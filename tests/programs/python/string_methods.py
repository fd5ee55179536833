s = "  The quick,, brown\tfox \n"
print(s.split(), s.split(","), s.split(None, 1), s.rsplit(None, 1), s.rsplit(",", 1), sep="\n")
print("".split(), "".split(","), " ".split(" "), "a\r\nb\n\nc\r".splitlines(keepends=True))
print([s.strip(), s.lstrip(), s.rstrip(), s.strip(" T\nx"), s.expandtabs(4)])
print(s.find("q", 7), s.find("o", -5), s.rfind("o", 0, 17), s.find(""), "ab".find("", 3))
print("aaaa".count("aa"), "abc".count(""), "abc".replace("", "-"), "aaa".replace("a", "b", 2))
print("a=b=c".partition("="), "a=b=c".rpartition("="), "a".partition("x"), "a".rpartition("x"))
print(["a".center(4), "ab".center(5, "*"), "abc".center(2), "-42".zfill(6), "+".zfill(3)])
print("they're 2nd-rate".title(), "hELLO wORLD".capitalize(), "x.py".removesuffix(".py"))
print("abc".startswith("b", 1), "abc".endswith(("x", "bc")), "abc".endswith("b", 0, 2), "" in "")
print("ab" * 0, "ab" * -1, 2 * "ab", "a" "b", "a" < "B", "abc" < "abd", "" < "a", "10" < "9")
print(r"\n\\", "\x41\101\u0041\U00000041", len("a\0b"), "one \
line", '''tri'ple''')

for text in ("", "abc", "ABC", "Abc Def", "123", "1.5", "a1", " \t", "_x", "²", "½"):
    answers = [text.isalpha(), text.isalnum(), text.isdigit(), text.isdecimal(), text.isnumeric(),
               text.isspace(), text.islower(), text.isupper(), text.istitle(),
               text.isidentifier()]
    print(repr(text).ljust(10), "".join("FT"[answer] for answer in answers))
print("hello".translate({ord("l"): None, ord("h"): "HH"}))
