"""Random operations on lists, tuples, ranges and dicts, with the errors that they give."""
ROUNDS = 2500


class Dice:
    def __init__(self, seed):
        self.state = seed

    def roll(self, sides):
        self.state = (self.state * 1103515245 + 12345) % 2147483648
        return (self.state >> 8) % sides

    def pick(self, choices):
        return choices[self.roll(len(choices))]


dice = Dice(3)
ODD_NUMBERS = [2 ** 62, -2 ** 62, 2 ** 63 - 1, -2 ** 63, 2 ** 70, -2 ** 70, True, 1.0, "1"]


def index(length):
    if dice.roll(25) == 0:
        return dice.pick(ODD_NUMBERS)
    return dice.roll(2 * length + 5) - length - 2


def bound(length):
    return None if dice.roll(4) == 0 else index(length)


def change_list(items):
    length = len(items)
    start, stop, step = bound(length), bound(length), dice.pick([None, 1, -1, bound(2)])
    fresh = [dice.roll(20) for _ in range(dice.roll(dice.pick([4, 40])))]
    kind = dice.roll(15)
    if kind == 0:
        items[start:stop] = dice.pick([fresh, tuple(fresh), iter(fresh), items, 7])
    elif kind == 1:
        items[start:stop:step] = dice.pick([fresh, items, range(len(items[start:stop:step])), 7])
    elif kind == 2:
        del items[start:stop:step]
    elif kind == 3:
        del items[index(length)]
    elif kind == 4:
        items.insert(index(length), fresh)
    elif kind == 5:
        return items.pop(index(length)), items.pop(0), items.pop()
    elif kind == 6:
        items += dice.pick([fresh, items, range(30), None])
    elif kind == 7:
        items *= dice.pick([0, 1, 2, 3, 3, -1, True, 2.0])
    elif kind == 8:
        items.remove(dice.roll(20))
    elif kind == 9:
        return dice.pick([items, tuple(items)]).index(dice.roll(20), index(length), index(length))
    elif kind == 10:
        low, high = dice.roll(4), dice.roll(length + 3)
        items[low:high] = items[high - 1:low - 1:-1]
        items[:high + 1] = items[high::-1]
    elif kind == 11:
        items[index(length)] = items.count(3)
    elif kind == 12:
        return slice(start, stop, step).indices(dice.pick([length, 2 ** 65]))
    else:
        whole = dice.pick([items, tuple(items), "abcdefghij"])
        return whole[start:stop:step][:9], whole[slice(start, stop)][-2:], whole[index(length)]
    return None


def look_at_range():
    numbers = range(index(10), index(30), index(2))
    part = numbers[bound(5):bound(5):bound(1)]
    forwards, backwards = iter(numbers), reversed(numbers)
    sought = dice.roll(30) - 10
    return (numbers, part, part == numbers, sought in numbers, numbers.count(sought), bool(part),
            next(forwards, None), next(forwards, None), next(backwards, None),
            next(backwards, None), dice.roll(2) or (numbers[index(3)], len(numbers)),
            dice.roll(3) or numbers.index(sought))


class Keys:
    are_text = False


def some_key():
    number = dice.roll(40) - 5
    if Keys.are_text:
        return str(number // 3)
    return dice.pick([number, number, number / 1, str(number), (number, "x"), number << 61])


def change_dict(table):
    kind = dice.roll(11)
    if kind == 0:
        del table[some_key()]
    elif kind == 1:
        return table.pop(some_key(), None), table.popitem(), table.pop(some_key())
    elif kind == 2:
        table.update([(some_key(), 1), [some_key(), 2]], extra=kind)
    elif kind == 3:
        table |= {some_key(): count for count in range(dice.roll(12))}
    elif kind == 4:
        return table.setdefault(some_key()), table.get(some_key(), 0), table[some_key()]
    elif kind == 5:
        return table == dict(reversed(table.items())), list({0: 0} | table.copy())[-3:]
    elif kind == 6:
        seen = []
        for key in table:
            seen.append(key)
            if dice.roll(8) == 0:
                del table[key]
                table[some_key()] = 0
        return seen[-3:]
    elif kind == 7 and dice.roll(5) == 0:
        table.clear()
        Keys.are_text = not Keys.are_text
    else:
        key = some_key()
        table[key] = table.get(key, 0) + 1 + table.pop(some_key(), 0)
        table[some_key()] = dice.roll(5)
        table.get(key)
        table.copy()[key] = -1
    return None


def outcome(action, *arguments):
    try:
        return repr(action(*arguments))
    except (LookupError, TypeError, ValueError, OverflowError, RuntimeError) as error:
        return repr(error)


def main():
    items, table = [], {}
    for turn in range(ROUNDS):
        print(outcome(change_list, items), len(items), outcome(change_dict, table), len(table))
        del items[120:]
        if turn % 4 == 0:
            print(outcome(look_at_range))
        if turn % 50 == 0:
            print(items, table)


main()
