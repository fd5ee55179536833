"""Random operations on sets of numbers, whose order shows every choice that the table makes."""
ROUNDS = 1500


class Dice:
    def __init__(self, seed):
        self.state = seed

    def roll(self, sides):
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % sides

    def pick(self, choices):
        return choices[self.roll(len(choices))]


dice = Dice(11)


def member(spread):
    number = dice.roll(spread) - spread // 8
    kind = dice.roll(12)
    if kind == 0:
        return number / 2
    if kind == 1:
        return (number, dice.roll(3))
    if kind == 2:
        return number << dice.pick([5, 32, 61, 70])
    if kind == 3:
        return frozenset([number, 1])
    return number


def operand(pool, spread):
    members = [member(spread) for _ in range(dice.roll(dice.pick([3, 8, 30, 200])))]
    keyed = dict.fromkeys(members, 0)
    return dice.pick([members, set(members), frozenset(members), keyed, keyed.keys(),
                      dice.pick(pool), dice.pick(pool)])


def change(target, other, spread):
    kind = dice.roll(13)
    if kind == 0:
        target.update(other, [member(spread)])
    elif kind == 1:
        target.intersection_update(other)
    elif kind == 2:
        target.difference_update(other)
    elif kind == 3:
        target.symmetric_difference_update(other)
    elif kind == 4:
        target |= set(other)
    elif kind == 5:
        target -= frozenset(other)
    elif kind == 6:
        target ^= set(other)
    elif kind == 7:
        return [target.pop() for _ in range(dice.roll(len(target) + 1))]
    elif kind == 8 and dice.roll(4) == 0:
        target.clear()
    else:
        for _ in range(dice.roll(25)):
            target.discard(member(spread))
            target.add(member(spread))
    return target


def combine(left, right):
    results = [left.union(right), left.intersection(right), left.difference(right),
               left.symmetric_difference(right), left.copy(), left.union(right, left),
               left.difference(right, [1, 2]), left.intersection(left, right), {*right, *left}]
    if not isinstance(right, (list, dict)):
        results += [left | right, right | left, left & right, right & left, left - right,
                    right - left, left ^ right, right ^ left]
        results.append([left < right, left <= right, left == right, left != right, left > right])
    results.append([left.issubset(right), left.issuperset(right), left.isdisjoint(right)])
    return results


def main():
    pool = [set() for _ in range(4)]
    for turn in range(ROUNDS):
        spread = dice.pick([10, 40, 300, 100000])
        target = dice.pick(pool)
        results = [change(target, operand(pool, spread), spread)]
        results += combine(dice.pick([target, frozenset(target)]), operand(pool, spread))
        if turn % 5 == 0:
            print(turn, [hash(tuple(result)) % 1000 for result in results], list(target)[:5])
        if dice.roll(10) == 0:
            pool[dice.roll(4)] = set(dice.pick(results))
    large = set(range(0, 900000, 7))
    large -= set(range(0, 900000, 21))
    print(hash(tuple(large)), hash(frozenset(large)), hash(frozenset()))


main()
