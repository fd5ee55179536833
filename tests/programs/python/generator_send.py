def averager():
    total, count = 0, 0
    average = None
    while (value := (yield average)) is not None:
        total += value
        count += 1
        average = total / count
    return count, average


def grouper(results):
    for key in "ab":
        results[key] = yield from averager()
    return "all done"


results = {}
group = grouper(results)
print(next(group))
try:
    for value in (10, 20, 40, None, 1.5, None):
        print(value, group.send(value))
except StopIteration as stop:
    print(stop.value, results)
print(next(group, "exhausted"))
try:
    averager().send(1)
except TypeError as error:
    print(error)


def in_expressions():
    print([(yield 1), (yield 2)], (yield 3) + (yield 4))


g = in_expressions()
print(g.send(None), g.send("a"), g.send("b"), g.send(30))
try:
    g.send(12)
except StopIteration as stop:
    print(stop.value, stop.args)
