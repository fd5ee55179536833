import shop.billing.tax
from shop import Basket, catalogue
from shop.billing import invoice
from shop.catalogue import *

basket = Basket()
for name, count in (("tea", 3), ("mug", 1), ("yacht", 1), ("tea", 2)):
    try:
        basket.add(name, count)
    except UnknownItem as error:
        print("we do not sell", error, "says", type(error))

print(invoice.render(basket))
shop.billing.tax.RATE = 0
print(invoice.render(basket).splitlines()[-1])
print(price("mug"), catalogue.PRICES, shop.VERSION, invoice.__name__, Basket.__module__)
try:
    print(PRICES)
except NameError as error:
    print(error)
