"""Flips the top of every ordering of n pancakes until the first is in place."""
import sys


def count_flips(order):
    pile = order[:]
    flips = 0
    top = pile[0]
    while top:
        pile[:top + 1] = pile[top::-1]
        flips += 1
        top = pile[0]
    return flips


def fannkuch(n):
    order = list(range(n))
    turns = [0] * n
    checksum = most = 0
    sign = 1
    while True:
        flips = count_flips(order)
        checksum += sign * flips
        sign = -sign
        if flips > most:
            most = flips
        for i in range(1, n):
            order.insert(i, order.pop(0))
            turns[i] += 1
            if turns[i] <= i:
                break
            turns[i] = 0
        else:
            return checksum, most


def main():
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 7
    checksum, most = fannkuch(n)
    print(checksum)
    print(f"Pfannkuchen({n}) = {most}")


if __name__ == "__main__":
    main()
