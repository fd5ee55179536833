def collect(item, into=[]):
    into.append(item)
    return into


def fib(n, memo={0: 0, 1: 1}):
    if n not in memo:
        memo[n] = fib(n - 1) + fib(n - 2)
    return memo[n]


def loud(value):
    print("default made", value)
    return value


limit = 5


def clip(x, top=loud(limit), *, bottom=loud(-limit)):
    return max(bottom, min(x, top))


def fresh():
    def inner(seen=[]):
        seen += "x"
        return len(seen)
    return inner


limit = 100
print(collect(1), collect(2), collect(3, []), collect(4))
print(fib(100), clip(50), clip(-50), clip(-50, bottom=-7.5))
one, two = fresh(), fresh()
print(one(), one(), two())
