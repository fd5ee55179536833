SHADES = " .:-=+*#%@"


def escape(cr, ci, limit=40):
    zr = zi = 0
    for n in range(limit):
        zr, zi = zr * zr - zi * zi + cr, 2 * zr * zi + ci
        if zr * zr + zi * zi > 4:
            break
    return n


total = 0
for row in range(21):
    line = ""
    for column in range(64):
        n = escape(-2.1 + column * 3 / 64, (row - 10) / 9)
        total += n
        line += SHADES[min(n // 2, 9)]
    print(line.rstrip())
print("iterations:", total)
