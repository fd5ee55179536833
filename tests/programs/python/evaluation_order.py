def t(value):
    print(f"<{value}>", end="")
    return value


def call(*args, **kwargs):
    return args, kwargs


print(t(1) + t(2) * t(3) ** t(2))
print(t(1) < t(2) < t(0) < t(9))
print(t(0) and t(1) or t("") or t(4))
print(t("a") if t(0) else t("b"))
print({t("k1"): t(1), t("k2"): t(2)}, {t(k): t(k * 2) for k in t([3])})
print(call(t(1), *t([2]), x=t(3), **t({"y": 4})))
print(call(x=t(1), *t([2])))
print(t("abcdef")[t(1):t(5):t(2)], t(2) in t([1, 2]))
print(f"{t(3.14159):{t(8)}.{t(2)}f}{t('z')}")
cells = [0, 0, 0]
t(cells)[t(0)] = t(5)
t(cells)[t(1)] += t(6)
cells[t(0)], cells[t(2)] = t(7), t(8)
print(cells)
i = 0
i, cells[i] = 2, "late"
cells[i], i = "early", 0
i = cells[i] = 1
print(i, cells)


def named(first, second):
    return first - second


print(named(second=t(1), first=t(10)))
