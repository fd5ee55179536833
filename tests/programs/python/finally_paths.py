def route(action):
    for i in range(2):
        try:
            try:
                print("body", end=" ")
                if action == "return":
                    return "returned"
                if action == "break":
                    break
                if action == "continue":
                    continue
                if action == "raise":
                    raise KeyError(i)
            except KeyError:
                print("except", end=" ")
                if i:
                    raise
            else:
                print("else", end=" ")
            finally:
                print("inner", end=" ")
        finally:
            print("outer", end=" ")
    return "fell off"


def overridden():
    try:
        return 1
    finally:
        return 2


def swallowed():
    for n in range(3):
        try:
            raise ValueError(n)
        finally:
            if n < 2:
                continue
            break
    return n


def value_is_kept():
    x, items = 1, [1]
    try:
        return x, items
    finally:
        x = 2
        items.append(x)


for action in ("nothing", "return", "break", "continue", "raise"):
    try:
        print(route(action))
    except LookupError as e:
        print("escaped", repr(e))
print(overridden(), swallowed(), value_is_kept())
