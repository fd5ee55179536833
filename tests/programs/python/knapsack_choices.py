ITEMS = [("map", 9, 150), ("compass", 13, 35), ("water", 53, 200), ("sandwich", 50, 160),
         ("glucose", 15, 60), ("tin", 68, 45), ("banana", 27, 60), ("camera", 32, 30)]


def knapsack(items, capacity):
    table = [[0] * (capacity + 1) for _ in range(len(items) + 1)]
    for i, (_, weight, value) in enumerate(items, 1):
        for room in range(capacity + 1):
            table[i][room] = table[i - 1][room]
            if weight <= room:
                table[i][room] = max(table[i][room], table[i - 1][room - weight] + value)
    chosen = []
    for i in range(len(items), 0, -1):
        if table[i][capacity] != table[i - 1][capacity]:
            chosen.append(items[i - 1][0])
            capacity -= items[i - 1][1]
    return table[-1][-1], chosen[::-1]


def fewest_coins(coins, amount):
    best = [0] + [float("inf")] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            best[total] = min(best[total], best[total - coin] + 1)
    return best[amount]


for capacity in (0, 40, 150):
    print(capacity, *knapsack(ITEMS, capacity))
print(fewest_coins([1, 7, 10], 114), fewest_coins([4, 6], 7))
