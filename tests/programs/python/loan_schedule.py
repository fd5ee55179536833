def payment(principal, yearly_rate, months):
    rate = yearly_rate / 12
    if rate == 0:
        return principal / months
    return principal * rate / (1 - (1 + rate) ** -months)


def money(cents):
    sign = "-" if cents < 0 else ""
    return "{}€{:,}.{:02d}".format(sign, *divmod(abs(cents), 100))


for yearly_rate in (0, 0.069):
    owed = 12_500_00
    monthly = round(payment(owed, yearly_rate, 9))
    print(f"At {yearly_rate:.2%}, {money(monthly)} a month")
    month = 0
    while owed > monthly // 2:
        month += 1
        interest = round(owed * yearly_rate / 12)
        owed += interest - monthly
        print(str(month).zfill(2), money(interest).rjust(9), money(owed).rjust(12))
