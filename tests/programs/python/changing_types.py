def describe(x):
    return f"{type(x).__name__}:{x}"


def wander(steps):
    value = 1
    for step in range(steps):
        if step == 1:
            value /= 2
        elif step == 2:
            value = str(value)
        elif step == 3:
            value = [value]
        elif step == 4:
            value = len(value) > 0
        value = value * 3
    return value


def double(x):
    return x + x


def survives_failure():
    state = 0
    try:
        state = 1.5
        state = [1][int(state)]
        state = "never"
    except IndexError:
        return state


print([describe(wander(n)) for n in range(6)])
print([double(x) for x in (1, 2 ** 62, 0.5, True, "a", [1], (2,))], survives_failure())
numbers = [1, 2, 3]
numbers[1] /= 2
numbers.append(True)
floats = [0.5, 1.5]
floats[0] = 2
floats.insert(0, None)
print(numbers, floats, sum(numbers))
x = 2
for exponent in (3, 0, -1):
    print(describe(x ** exponent))
