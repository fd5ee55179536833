samples = ["plain", "naïve", "Straße", "Ελληνικά", "Привет, мир", "日本語", "a😀b", "e\u0301"]
for s in samples:
    print(len(s), s[::-1], s[1], s[-1], s[1:3], s.upper(), s.lower(), s.isalpha(), s.isascii())
    print(f"[{s:*^14}] [{s:.2}]", "[%-12s]" % s, ascii(s), [hex(ord(c)) for c in s[:3]])
print(sorted(samples), max("zé😀\uffff"), "\uffff" < "\U00010000")

text = "año → 年 → 🐍 → año"
print(text.find("年"), text.rfind("año"), text.index("🐍"), text.count("→"), text.split(" → "))
print(text.replace("ñ", "nn"), text.strip("aoñ "), text.title(), text.partition("🐍"))
print(text[:1] == "a", {"a": 1}[text[0]], text[-3:] == "a" + chr(241) + "o")
print(repr("\x00\x7f\x80\xa0\xad\u200b\u2028é"), repr("it's"), repr('"\''), repr("\\\t\r\n"))
print("a\u00a0b\u3000c".split(), "x\u2028y\x0cz".splitlines(), "٣".isdigit(), int("٣٤"))
print("Straße".casefold(), "ÉCOLE".capitalize(), "Ünï".swapcase(), "ΟΔΟΣ".lower())


def größe(länge, π=3.14):
    return länge * π


变量 = größe(länge=2)
print(变量, größe.__name__)
