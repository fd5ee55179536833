class Thing:
    pass


def attempt(action, *args):
    try:
        print("ok", action(*args))
    except (TypeError, AttributeError) as error:
        print(f"{type(error).__name__}: {error}")


for a, b in [(1, "a"), ("a", 1), ([1], (2,)), (None, 1.5), (Thing(), 2), ({}, {})]:
    attempt(lambda x, y: x + y, a, b)
    attempt(lambda x, y: x < y, a, b)
    attempt(lambda x, y: x * y, a, b)
for value in (5, None, Thing()):
    attempt(len, value)
    attempt(list, value)
    attempt(lambda v: v[0], value)
    attempt(lambda v: v(), value)
    attempt(lambda v: v.missing, value)
    attempt(lambda v: -v, value)
attempt(lambda key: {key: 1}, [])
attempt(lambda index: [1, 2][index], 1.0)
attempt(", ".join, ["a", 2])
attempt(sorted, [1, "a"])
attempt(sum, ["a"])
attempt(range, 2.0)
attempt(int, None)
