WIDTH = 79


def evolve(row, rule):
    new = 0
    for place in range(WIDTH):
        neighbourhood = (row << 1) >> place & 7
        new |= (rule >> neighbourhood & 1) << place
    return new


for rule in (30, 90, 110):
    row = 1 << WIDTH // 2
    centre = []
    for generation in range(32):
        centre.append(row >> WIDTH // 2 & 1)
        if generation % 4 == 3:
            print(format(row, f"0{WIDTH}b").replace("0", " ").replace("1", "█").rstrip())
        row = evolve(row, rule)
    print("rule", rule, "ends as", row, "with centre", "".join(map(str, centre)))
