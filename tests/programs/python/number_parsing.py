def attempt(convert, *args):
    try:
        return repr(convert(*args))
    except (ValueError, OverflowError) as error:
        return str(error)


for text in ("42", " -7\n", "+0", "-0", "007", "1_000", "1__0", "_1", "", " ", "4.0", "1e3", "- 1",
             "0x10", ".5", "5.", ".", "1e", "inf", "-Infinity", "NaN", "1e400", "1e-400", "1,5",
             "9223372036854775808", "9007199254740993", "2.2250738585072011e-308"):
    print(attempt(int, text), "|", attempt(float, text))

for text, base in (("ff", 16), ("0xFF", 16), ("-0b101", 0), ("0o17", 0), ("010", 0), ("z", 36),
                   ("2", 2), ("1", 1), ("f" * 20, 16)):
    print(attempt(int, text, base))

print(0xFF, 0o17, 0b1_01, 1_0.0_1, 1e3, 1E-2, 0e0, 00, 1.e1)
print(int(), float(), str(), bool(), int(True), int(-0.9), int(1e19), float(True))
print(float("0." + "3" * 400), float("1" + "0" * 308))
print(attempt(str, 10 ** 5000)[:17], len(hex(10 ** 5000)))
