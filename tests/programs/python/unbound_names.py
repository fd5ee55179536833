total = 0


def sometimes(flag):
    if flag:
        value = 1
    return value


def shadowed():
    total += 1


def empty_loop():
    for item in []:
        pass
    return item


def deleted():
    x = 1.5
    del x
    return x


def after_except():
    error = "before"
    try:
        int("x")
    except ValueError as error:
        pass
    return error


def free_too_early():
    def inner():
        return later
    inner()
    later = 1


def global_too_early():
    return defined_below


for case in (lambda: sometimes(True), lambda: sometimes(False), shadowed, empty_loop, deleted,
             after_except, free_too_early, global_too_early):
    try:
        print(case())
    except NameError as problem:
        print(type(problem).__name__, problem)
defined_below = "now it is"
print(global_too_early())
