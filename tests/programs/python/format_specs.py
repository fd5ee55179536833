for spec in ("", "8", "<8", "^8", "*>8", "+", " ", "08", "+08", "=+8", ",", "_", "012,", "x",
             "#X", "#010b", "_b", "o", "e", ".2f", "%"):
    print(spec.ljust(6), *(f"[{n:{spec}}]" for n in (0, 42, -1234567, 2 ** 64)))

for spec in ("", "10", ".3", "f", ".0f", "#.0f", "+.2f", "010.2f", ",.1f", "e", ".0e", "E", "g",
             ".3g", "#g", ".1%", "<9.2f", "z.1f"):
    print(spec.ljust(6), *(format(x, spec) for x in (-0.01, 2.5, 100.0, 1234567.891, 1e-7, 1e16)))

for x in (float("inf"), float("-inf"), float("nan")):
    print(f"{x:f} {x:+8.2F} {x:08} {x:e} {x:%}")

name, width, items = "pen", 7, {"k": [1, 2]}
print(f"{name:>{width}}|{name!r:^{width + 2}}|{name:.2}|{name:-<5}|{65:c}|{None}|{None!s:>6}")
print(f"{name=} {width = } {width * 1.5=:.1f} {items['k'][-1]} {{literal}} {{{width}}}")
print(f"{'yes' if width > 5 else 'no'} {width != 7} {(lambda: 3)()} {f'{width:02}':>4}" "{x}")
for value, spec in (("a", "d"), (1.5, "d"), (1, ".2"), ("a", "+"), (None, ">5"), ([1], "s")):
    try:
        print(format(value, spec))
    except (ValueError, TypeError) as error:
        print(type(error).__name__, error)
