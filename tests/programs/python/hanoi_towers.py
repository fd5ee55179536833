moves = 0
pegs = {"left": list(range(10, 0, -1)), "middle": [], "right": []}


def move(count, source, target, spare):
    global moves
    if count == 0:
        return
    move(count - 1, source, spare, target)
    disc = pegs[source].pop()
    assert not pegs[target] or pegs[target][-1] > disc
    pegs[target].append(disc)
    moves = moves + 1
    if moves % 200 == 0:
        print("After move " + str(moves) + ":", list(pegs.values()))
    move(count - 1, spare, target, source)


def ackermann(m, n):
    if m == 0:
        return n + 1
    return ackermann(m - 1, 1 if n == 0 else ackermann(m, n - 1))


move(10, "left", spare="middle", target="right")
print(moves, pegs, ackermann(2, 30), ackermann(3, 4))
