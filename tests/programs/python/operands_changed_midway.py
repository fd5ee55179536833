counter = 1
items = [1, 2, 3]


def bump():
    global counter, items
    counter *= 10
    items = [7, 8, 9]
    return 2


print(counter + bump(), bump() + counter, (counter, bump(), counter))
counter += bump()
print(counter)
old = items = [1, 2, 3]
print(items[bump()], old)
old = items = [1, 2, 3]
items[0] += bump()
print(old, items)


def local():
    x = 1

    def poke():
        nonlocal x
        x += 100
        return 0

    print(x + poke() + x, [x, poke(), x], x < poke() + 250 < x)
    y = 5
    print(y + (y := 7) * y, y, max(y, (y := 1)))
    stack = [1, 2, 3, 4]
    print(stack.pop() - stack.pop(), stack + [stack.pop()], len(stack))


local()
