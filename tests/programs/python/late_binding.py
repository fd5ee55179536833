late = [lambda: i for i in range(3)]
early = [lambda i=i: i for i in range(3)]
print([f() for f in late], [f() for f in early])


def in_a_loop():
    made = []
    for n in range(3):
        square = n * n

        def show():
            return n, square

        made.append(show)
    square = "changed"
    return made


def counter(start):
    def middle():
        def step(by=1):
            nonlocal start
            start += by
            return start
        return step
    return middle(), lambda: start


print([f() for f in in_a_loop()])
(step, peek), (other, _) = counter(0), counter(100)
print(step(), step(0.5), other(), peek())
factor, source = 2, [1, 2]
lazy = (factor * x for x in source)
factor, source = 10, [5]
print(list(lazy), list(lazy))


def greet():
    return "first"


saved, caller = greet, lambda: greet()


def greet():
    return "second"


print(saved(), caller())
