class Point:
    x, y = 3, -4.5


print("%d|%5d|%-5d|%05d|%+d|% d|%.3d|%i" % (1, 2, 3, -4, 5, 6, 7, 8.9))
print("%x|%#X|%o|%#o|%c%c|%%|%d" % (255, 255, -8, 8, 72, "i", 10 ** 25))
print("%f|%.2f|%10.3f|%-10.1e|%g|%g|%G|%+08.2f" % (1, 2.345, -3.1, 12345.678, 1e5, 1e6, 1e-9, 2))
print("%s|%r|%10s|%-6s|%.2s|%a" % ("a", "a", None, [1], "abcdef", "é"))
print("%*d|%-*d|%.*f" % (4, 1, 4, 2, 3, 0.5), "%s" % [1, 2], "%s" % ((1, 2),), "%s" % {"a": 1})
print("%(name)s has %(count)03d" % {"name": "box", "count": 7})
print("{} {} {}".format(1, "b", 2.0), "{1}{0}{1}".format("a", "b"), "{{}}".format())
print("{p.x} {p.y:+.2f} {0[1]} {d[key]!r:>6}".format([5, 6], p=Point(), d={"key": "v"}))
print("{:{}.{}f}|{:{fill}^{w}}".format(3.14159, 8, 2, "mid", fill="~", w=9))

for template, values in (("%d %d", (1,)), ("%d", (1, 2)), ("%d", ("x",)), ("%y", (1,))):
    try:
        print(template % values)
    except (TypeError, ValueError) as error:
        print(type(error).__name__, error)
for template in ("{} {}", "{name}", "{0} {}", "{", "}"):
    try:
        print(template.format(1))
    except (LookupError, ValueError) as error:
        print(type(error).__name__, error)
