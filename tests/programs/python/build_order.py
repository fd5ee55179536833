class CycleError(Exception):
    def __str__(self):
        return "cycle: " + " -> ".join(self.args)


def build_order(rules):
    done, active = [], []

    def visit(target):
        if target in active:
            raise CycleError(*active[active.index(target):], target)
        if target not in done:
            active.append(target)
            for need in rules.get(target, ()):
                visit(need)
            done.append(active.pop())

    for target in rules:
        visit(target)
    return done


rules = {"app": ["main.o", "lib.a"], "lib.a": ["x.o", "y.o"], "main.o": ["main.c", "x.h"],
         "x.o": ["x.c", "x.h"], "y.o": ["y.c"]}
for number, target in enumerate(build_order(rules), 1):
    print("%2d. %s" % (number, target))
try:
    build_order(rules | {"x.h": ["app"]})
except CycleError as error:
    print(error, len(error.args))
