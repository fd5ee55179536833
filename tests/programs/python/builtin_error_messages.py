def attempt(action, *args):
    try:
        print("ok", action(*args))
    except Exception as error:
        print(f"{type(error).__name__}: {error}")


for zero in (0, 0.0):
    attempt(lambda z: 1 / z, zero)
    attempt(lambda z: 1 // z, zero)
    attempt(lambda z: 1 % z, zero)
    attempt(lambda z: z ** -1, zero)
    attempt(divmod, 1, zero)
for sequence in ([1], (1,), "a", range(1), {"k": 1}):
    attempt(lambda s: s[3], sequence)
attempt(lambda: [].pop())
attempt(lambda: [1].pop(4))
attempt(lambda: [1].index(2))
attempt(lambda: [1].remove(2))
attempt(lambda: "abc".index("z"))
attempt(lambda: "abc".split(""))
attempt(lambda: set().pop())
attempt(lambda: {1}.remove(2))
attempt(lambda: {}.popitem())
attempt(lambda: {}["it's"])
attempt(lambda: {}[1, "a"])
attempt(lambda: [1, 2][::0])
attempt(max, [])
attempt(range, 1, 2, 0)
attempt(chr, -1)
attempt(ord, "ab")
attempt(float, 10 ** 400)
attempt(pow, 10.0, 400)
attempt(next, iter([]))
