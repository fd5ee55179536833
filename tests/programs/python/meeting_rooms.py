def minutes(clock: str) -> int:
    hours, _, rest = clock.partition(":")
    return int(hours) * 60 + int(rest or 0)


def clock(total: int) -> str:
    return "{:02}:{:02}".format(total // 60 % 24, total % 60)


def merged(spans: list[tuple[int, int]]) -> list[list[int]]:
    result: list[list[int]] = []
    for start, end in sorted(spans):
        if result and start <= result[-1][1]:
            result[-1][1] = max(result[-1][1], end)
        else:
            result.append([start, end])
    return result


bookings = "9-10:30 09:45-11 13-14 10:15-10:45 14-14:05 16:20-18".split()
spans = [(minutes(a), minutes(b)) for a, b in (booking.split("-") for booking in bookings)]
busy = peak = 0
for _, change in sorted([(s, +1) for s, _ in spans] + [(e, -1) for _, e in spans]):
    busy += change
    peak = max(peak, busy)
print("rooms needed:", peak)
for offset in (0, -11 * 60, 330):
    print(f"{offset / 60:+5.1f}", *[clock(a + offset) + "–" + clock(b + offset)
                                    for a, b in merged(spans)])
