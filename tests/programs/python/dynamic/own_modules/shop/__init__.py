__all__ = ["cart", "shop_name"]
shop_name = "corner"
hidden = True
