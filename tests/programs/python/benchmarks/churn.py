"""Allocates for the given number of seconds and keeps little, so memory should stay flat."""
import sys
import time


class Node:
    def __init__(self, payload):
        self.payload = payload
        self.partner = None


def make_adder(amounts):
    return lambda x: x + len(amounts)


def pieces(text):
    yield from text.split("-")


def one_round(n):
    numbers = [n + i for i in range(50)]
    text = "-".join(str(number) for number in numbers)
    table = {piece: (piece + "é", n * 0.5, n << 70) for piece in pieces(text)}
    abandoned = pieces(text)
    next(abandoned)
    first, second = Node(table), Node({n, n + 1})
    first.partner, second.partner = second, first
    numbers.append(numbers)
    try:
        raise ValueError(f"round {n}", first)
    except ValueError as error:
        second.payload = error
    assert make_adder(numbers)(len(table)) == 101
    return second


def main():
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 0.05
    recent = [None] * 100
    rounds = 0
    end = time.monotonic() + seconds
    while rounds < len(recent) or time.monotonic() < end:
        recent[rounds % len(recent)] = one_round(rounds)
        rounds += 1
    print("intact:", all(len(node.partner.payload) == 50 for node in recent))
    print(rounds, "rounds", file=sys.stderr)


if __name__ == "__main__":
    main()
