"""Makes enough garbage to be collected, while live values hide in awkward places."""


class Node:
    def __init__(self, value, after=None):
        self.value, self.after, self.me = value, after, self


def litter(count):
    for i in range(count):
        Node([str(i) * 40, {i: (i, 2 ** 70 + i)}, [0.5] * 100])
    return count


def paused(label):
    mine = [label * 3, 10 ** 30]
    yield
    yield mine


def pending():
    try:
        return ["kept" + str(1)]
    finally:
        litter(5000)


chain = None
for i in range(30000):
    chain = Node(i, chain)
generator = paused("g")
next(generator)
closure = (lambda text: lambda: text)("closed" + "over" * 2)
print([str(1.5) * 2, litter(5000), pending()])
try:
    raise ValueError(["in", "flight" * 2])
except ValueError as error:
    litter(5000)
    print(error)
total = 0
while chain:
    total, chain = total + chain.value, chain.after
print(total, next(generator), closure())
