def quote(field):
    text = "" if field is None else str(field)
    if any(c in text for c in ',"\n'):
        return '"' + text.replace('"', '""') + '"'
    return text


def parse(text):
    rows, field, quoted, previous = [[]], [], False, ""
    for char in text:
        if char == '"':
            if not quoted and previous == '"':
                field.append(char)
            quoted = not quoted
        elif char in ",\n" and not quoted:
            rows[-1].append("".join(field))
            field.clear()
            if char == "\n":
                rows.append([])
        else:
            field.append(char)
        previous = char
    return rows[:-1]


table = [["id", "title", "price"], [1, 'The "best" tea', 4.5], [2, "Crème, brûlée", None],
         [3, "two\nlines", 1e-7]]
with open("table.csv", mode="w", encoding="utf-8") as file:
    for row in table:
        print(*map(quote, row), sep=",", file=file)
with open("table.csv", encoding="utf-8") as file:
    rows = parse(file.read())
widths = [max(len(repr(cell)) for cell in column) for column in zip(*rows)]
for row in rows:
    print(" | ".join(repr(cell).ljust(width) for cell, width in zip(row, widths)))
