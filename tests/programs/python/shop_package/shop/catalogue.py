__all__ = ["PRICES"]
__all__ = ["UnknownItem"]
__all__ += ["price"]
print("catalogue starts")
PRICES = {"tea": 3.2, "mug": 8}


class UnknownItem(Exception):
    pass


def price(name):
    if name not in PRICES:
        raise UnknownItem(name)
    return PRICES[name]
