RATE = 0.2


def added(amount):
    return amount * (1 + RATE)
