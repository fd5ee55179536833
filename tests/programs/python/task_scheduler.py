class Channel:
    def __init__(self):
        self.items = []

    def receive(self):
        while not self.items:
            yield "waiting"
        return self.items.pop(0)


def producer(channel, count):
    for n in range(count):
        channel.items.append(n * n)
        yield "sent"
        yield "resting"
    channel.items.append(None)


def consumer(channel):
    total = 0
    while (item := (yield from channel.receive())) is not None:
        total += item
    return total


def faulty():
    yield "starting"
    raise TimeoutError("gave up")


pipe = Channel()
ready = [("consumer", consumer(pipe)), ("producer", producer(pipe, 4)), ("faulty", faulty())]
while ready:
    name, task = ready.pop(0)
    try:
        print(name, next(task))
    except StopIteration as finished:
        print(name, "finished with", finished.value)
    except OSError as error:
        print(name, "crashed:", error)
    else:
        ready.append((name, task))
