class OutOfStock(LookupError):
    pass


def take(stock, item, count):
    if stock[item] < count:
        raise OutOfStock(f"only {stock[item]} of {item} left")
    stock[item] -= count
    return stock[item]


def orders():
    yield "bolt", 4
    yield "nut", 1
    yield "bolt", 7
    yield "nut", 1


stock = {"bolt": 10, "nut": 5}
try:
    for item, count in orders():
        print(item, take(stock, item, count))
except KeyError:
    print("wrong handler")
finally:
    print("closing with", stock)
print("unreachable")
