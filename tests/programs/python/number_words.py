SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
         "fifteen sixteen seventeen eighteen nineteen").split()
TENS = [None, None, "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
SCALES = {10 ** 18: "quintillion", 10 ** 12: "trillion", 10 ** 9: "billion", 10 ** 6: "million",
          1000: "thousand", 100: "hundred"}


def spell(n):
    if n < 0:
        return "minus " + spell(-n)
    if n < 20:
        return SMALL[n]
    if n < 100:
        return TENS[n // 10] + ("-" + SMALL[n % 10]) * (n % 10 > 0)
    scale = next(s for s in SCALES if s <= n)
    head, rest = divmod(n, scale)
    return f"{spell(head)} {SCALES[scale]}" + (rest and " " + spell(rest) or "")


for n in (0, 13, 40, -99, 101, 12_345, 10 ** 9 + 1, 2 ** 64):
    print(f"{n:,}: {spell(n).capitalize()}")
print(sum(len(spell(n).replace(" ", "").replace("-", "")) for n in range(1, 1001)))
for n in range(1, 16):
    print("Fizz" * (n % 3 == 0) + "Buzz" * (n % 5 == 0) or n, end=", " if n < 15 else "\n")
