NUMERALS = ((1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"),
            (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"))


def to_roman(number):
    assert 0 < number < 4000, f"{number} is out of range"
    text = ""
    for value, letters in NUMERALS:
        times, number = divmod(number, value)
        text += letters * times
    return text


def from_roman(text):
    total = 0
    for value, letters in NUMERALS:
        while text.startswith(letters):
            total += value
            text = text.removeprefix(letters)
    return total


print(*map(to_roman, (4, 9, 14, 1994, 2024, 3999)))
print(all(from_roman(to_roman(n)) == n for n in range(1, 1000)))
print(max(range(1, 1000), key=lambda n: len(to_roman(n))))
try:
    to_roman(0)
except AssertionError as error:
    print(error)
