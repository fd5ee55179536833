RANKS = "23456789TJQKA"
NAMES = {(4, 1): "four of a kind", (3, 2): "full house", (3, 1, 1): "three of a kind",
         (2, 2, 1): "two pairs", (2, 1, 1, 1): "pair", (1,) * 5: "high card",
         (3, 1, 2): "straight", (3, 1, 3): "flush", (5,): "straight flush"}


def score(hand):
    ranks = [RANKS.find(rank) for rank, _ in hand]
    shape, order = zip(*sorted({(ranks.count(r), r) for r in ranks}, reverse=True))
    if len(shape) == 5:
        straight = order[0] - order[4] == 4
        flush = len({suit for _, suit in hand}) == 1
        shape = [[shape, (3, 1, 3)], [(3, 1, 2), (5,)]][straight][flush]
    return shape, order


deck = [rank + suit for suit in "♠♥♦♣" for rank in RANKS]
state, tally, best = 1, {}, None
for deal in range(300):
    for i in range(5):
        state = state * 48271 % 2147483647
        j = i + state % (52 - i)
        deck[i], deck[j] = deck[j], deck[i]
    hand = deck[:5]
    name = NAMES[score(hand)[0]]
    tally[name] = tally.get(name, 0) + 1
    if best is None or score(hand) > score(best):
        best = hand
print(tally, best, NAMES[score(best)[0]])
