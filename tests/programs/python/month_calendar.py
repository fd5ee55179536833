MONTHS = "January February March April May June July August September October November December"


def is_leap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def days_in(year: int, month: int) -> int:
    return 28 + is_leap(year) if month == 2 else 30 if month in {4, 6, 9, 11} else 31


def weekday(year: int, month: int, day: int) -> int:
    year -= month < 3
    month = (month - 3) % 12
    return (year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day + 1) % 7


def show(year: int, month: int) -> None:
    print(f"{MONTHS.split()[month - 1]} {year}".center(20).rstrip())
    print("Mo Tu We Th Fr Sa Su")
    cells = ["  "] * weekday(year, month, 1)
    cells += ["%2d" % (d + 1) for d in range(days_in(year, month))]
    while cells:
        print(" ".join(cells[:7]))
        del cells[:7]


show(2024, 2)
show(1900, 2)
show(-44, 3)
print([f"2026-{m:02}-13" for m in range(1, 13) if weekday(2026, m, 13) == 4])
